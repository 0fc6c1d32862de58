-- Papers that pass the year, journal and reference filters. `corpus` adds the related-score filter.
-- Grain: one row per paper.

SELECT doc_id
FROM screening
WHERE failed_filter IS NULL
