-- The partitions of term_counts, which limit its memory use. Each has about 100,000 papers.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_partitions((
    SELECT count(*) FROM selected_documents
    CROSS JOIN score_origin
    WHERE needs_terms
), 100000)
