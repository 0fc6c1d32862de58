-- The two periods that growth compares.
-- Grain: one row; none if growth cannot be measured.
-- `has_few_journals` is true if the jackknife omits whole journals for under half of the papers.

SELECT
    earlier_from, earlier_to, recent_from, recent_to, earlier_total, recent_total, later_total,
    2 * (
        SELECT coalesce(sum(earlier_count + recent_count), 0) FROM journal_group_counts
        WHERE group_year = 0
    ) < earlier_total + recent_total AS has_few_journals
FROM growth_periods
