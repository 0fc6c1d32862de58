-- The jackknife standard error of the logarithm of each topic's growth. With G groups, as in
-- journal_group_counts, the variance is (G - 1) / G × Σ (estimate without a group - estimate)².
-- Grain: one row per topic of period_counts; none without groups.
-- Omitting a group without papers of the topic changes only the totals. That term is summed once
-- for all topics, so the cost does not grow with topics × journals.
-- Columns:
--   jackknife_error: The standard error.

WITH group_totals AS (
    SELECT
        journal, group_year, sum(earlier_count) AS earlier_count, sum(recent_count) AS recent_count
    FROM journal_group_counts
    GROUP BY journal, group_year
),

-- A group that is an entire period cannot be omitted. Nor is a large journal's year that is over a
-- third of its period: in so short a period, the difference between years is the trend itself.
omitted_groups AS (
    SELECT
        journal,
        group_year,
        compute_log_ratio(earlier_total - earlier_count, recent_total - recent_count)
        - compute_log_ratio(earlier_total, recent_total) AS total_shift
    FROM group_totals
    CROSS JOIN growth_periods
    WHERE
        greatest(earlier_count / earlier_total, recent_count / recent_total)
        < CASE WHEN group_year = 0 THEN 1 ELSE 1 / 3 END
),

totals AS (
    SELECT count(*) AS group_count, exact_sum(total_shift ** 2) AS squared_shift
    FROM omitted_groups
),

topic_groups AS (
    SELECT
        topic_lineage.topic_id,
        omitted_groups.total_shift,
        sum(counts.earlier_count) AS earlier_count,
        sum(counts.recent_count) AS recent_count
    FROM journal_group_counts AS counts
    INNER JOIN omitted_groups
        ON counts.journal = omitted_groups.journal AND counts.group_year = omitted_groups.group_year
    INNER JOIN topic_lineage ON counts.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id, counts.journal, counts.group_year, omitted_groups.total_shift
),

shifts AS (
    SELECT
        topic.topic_id,
        omitted.total_shift,
        compute_log_ratio(
            topic.recent_count - omitted.recent_count, topic.earlier_count - omitted.earlier_count
        ) - compute_log_ratio(topic.recent_count, topic.earlier_count) AS count_shift
    FROM period_counts AS topic
    LEFT JOIN topic_groups AS omitted ON topic.topic_id = omitted.topic_id
)

SELECT
    topic_id,
    sqrt((1 - 1 / greatest(group_count, 2)) * greatest(
        squared_shift + coalesce(exact_sum((count_shift + total_shift) ** 2 - total_shift ** 2), 0),
        0
    )) AS jackknife_error
FROM shifts
CROSS JOIN totals
WHERE group_count > 0
GROUP BY topic_id, group_count, squared_shift
