-- The references of one partition's papers, to older papers and to works outside the corpus.
-- Work indices cover the papers first, then each topic's external works, then external works of
-- no topic.
-- Grain: one row per citing paper and cited work.
-- Parameters: seed, paper_count.
-- Input relations: partition_papers, planted_topics.

WITH reference_indices AS (
    SELECT
        id,
        topic_row,
        relative_time,
        paper_hash,
        unnest(range(CASE publication_type
            WHEN 'Review' THEN 130 + draw_integer(100, paper_hash, 16)
            WHEN 'Letter' THEN draw_integer(9, paper_hash, 16)
            ELSE 14 + draw_integer(61, paper_hash, 16, skew := 2)
        END)) AS reference_index
    FROM partition_papers
),

reference_hashes AS (
    SELECT
        id,
        topic_row,
        relative_time,
        permute_integer(paper_hash + reference_index, 4, 32) AS reference_hash
    FROM reference_indices
),

cited_topics AS (
    SELECT
        id,
        relative_time,
        reference_hash,
        draw_related_topic(topic_row, 0.5, reference_hash) AS topic
    FROM reference_hashes
),

candidates AS (
    SELECT
        cited_topics.id,
        cited_topics.reference_hash,
        topics.first_paper_index,
        getvariable('paper_count') + topics.first_paper_index AS first_external_index,
        topics.topic_size,
        floor(topics.topic_size * pow(cited_topics.relative_time, topics.growth_exponent))::BIGINT
            AS older_paper_count,
        -- The probability of citing a paper of the corpus increases with publication time.
        older_paper_count > 0
        AND draw_uniform(reference_hash, 3) < 0.08 + 0.88 * cited_topics.relative_time
            AS is_in_corpus,
        draw_integer(older_paper_count, reference_hash, 4) AS index_in_topic,
        -- Rounding the index down to a multiple of a power of two makes a few papers highly cited.
        1 << draw_integer(6, reference_hash, 5, skew := 4) AS stride
    FROM cited_topics
    INNER JOIN planted_topics AS topics ON cited_topics.topic = topics.topic
),

cited_indices AS (
    SELECT
        id,
        CASE
            WHEN is_in_corpus THEN first_paper_index + index_in_topic - index_in_topic % stride
            WHEN draw_uniform(reference_hash, 6) < 0.94
                THEN
                    first_external_index
                    + draw_integer(0.83 * topic_size, reference_hash, 4, skew := 2)
            ELSE
                2 * getvariable('paper_count')
                + draw_integer(6 * getvariable('paper_count'), reference_hash, 4)
        END AS work_index
    FROM candidates
)

SELECT DISTINCT id AS citing, to_synthetic_id(work_index) AS referenced
FROM cited_indices
ORDER BY citing, referenced
