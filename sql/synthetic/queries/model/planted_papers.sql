-- Each paper's topic, publication type and publication time (`relative_time`, from 0 to 1).
-- Within a topic, `relative_time` increases with `paper_index`.
-- Grain: one row per paper, sorted by id so that a range of ids is fast to scan.
-- Parameters: seed, paper_count.
-- Input relations: planted_topics.

WITH topic_papers AS (
    SELECT
        topic,
        first_paper_index,
        topic_size,
        growth_exponent,
        unnest(range(topic_size)) AS index_in_topic
    FROM planted_topics
)

SELECT
    first_paper_index + index_in_topic AS paper_index,
    to_synthetic_id(paper_index) AS id,
    topic,
    permute_integer(paper_index, permute_integer(getvariable('seed'), 2, 32), 32) AS paper_hash,
    pow((index_in_topic + 0.5) / topic_size, 1 / growth_exponent) AS relative_time,
    CASE
        WHEN draw_uniform(paper_hash, 3) < 0.025 THEN 'Review'
        WHEN draw_uniform(paper_hash, 3) < 0.055 THEN 'Letter'
        ELSE 'Journal Article'
    END AS publication_type
FROM topic_papers
ORDER BY id
