-- The division of papers into topics, topics into specialties and specialties into areas.
-- All are numbered from 0, and each covers a contiguous range of paper indices.
-- The mean topic size is the study's default cluster size: 450 papers in a corpus of 9 million.
-- Grain: one row per topic.
-- Parameters: seed, paper_count.

WITH level_counts AS (
    SELECT
        getvariable('paper_count') AS paper_count,
        greatest(2, round(paper_count / (450 * pow(paper_count / 9e6, 0.25))))::BIGINT
            AS topic_count,
        least(10, sqrt(topic_count / 8)) AS branching_factor,
        greatest(ceil(topic_count / pow(branching_factor, 2)), least(14, topic_count // 4))::BIGINT
            AS target_area_count,
        least(target_area_count, greatest(1, topic_count // 4)) AS area_count,
        least(topic_count, greatest(2 * area_count, round(topic_count / branching_factor)))::BIGINT
            AS specialty_count
),

topic_weights AS (
    SELECT
        level_counts.*,
        indices.topic,
        permute_integer(topic, permute_integer(getvariable('seed'), 1, 32), 32) AS topic_hash,
        (450 + 1400 * pow(draw_uniform(topic_hash, 1), 2))::BIGINT AS weight,
        -- The exponent gives low-numbered specialties and areas more members.
        floor(specialty_count * pow(topic / topic_count, 1.1))::BIGINT AS specialty,
        floor(area_count * pow(specialty / specialty_count, 1.1))::BIGINT AS area
    FROM level_counts
    CROSS JOIN range(level_counts.topic_count) AS indices (topic)
)

SELECT
    topic,
    specialty,
    area,
    topic_hash,
    (paper_count * (sum(weight) OVER cumulative - weight) // sum(weight) OVER ())::BIGINT
        AS first_paper_index,
    (paper_count * sum(weight) OVER cumulative // sum(weight) OVER ())::BIGINT - first_paper_index
        AS topic_size,
    -- The fraction of the topic's papers published by time t in [0, 1] is t^growth_exponent.
    0.75 + 2 * pow(draw_uniform(topic_hash, 2), 2) AS growth_exponent
FROM topic_weights
WINDOW cumulative AS (ORDER BY topic)
