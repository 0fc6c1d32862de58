-- The indicators of all assigned papers together, each with the number of papers that it covers.
-- Grain: one row.

SELECT
    sum(round(international_fraction * international_count)) / nullif(sum(international_count), 0)
        AS international_fraction,
    coalesce(sum(international_count), 0) AS international_paper_count,
    coalesce(sum(free_count), 0) AS free_paper_count,
    sum(round(open_access_fraction * open_access_count)) / nullif(sum(open_access_count), 0)
        AS open_access_fraction,
    coalesce(sum(open_access_count), 0) AS open_access_paper_count,
    (
        SELECT count(*) FROM documents
        WHERE is_retracted AND doc_id IN (SELECT doc_id FROM paper_centrality)
    ) AS retracted_count
FROM topic_indicators
INNER JOIN topics ON topic_indicators.topic_id = topics.topic_id
WHERE topics.level = 1
