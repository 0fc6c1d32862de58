-- The four-digit groups, largest first. The precision needs 20 assigned test papers.

SELECT
    counts.field_group,
    counts.field_group_code,
    paper_count,
    paper_fraction,
    paper_count / max(paper_count) OVER () AS relative_size,
    CASE WHEN given_count >= 20 THEN scores.precision END AS precision
FROM count_group_papers() AS counts
LEFT JOIN field_group_scores AS scores
    ON counts.field_group_code = scores.field_group_code AND scores.model = 'group'
ORDER BY position
