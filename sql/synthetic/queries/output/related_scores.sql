-- Forty scored neighbors for each paper of one partition, on the scale of NLM's scores.
-- Neighbors are sampled at four levels: topic (1), specialty (2), area (3) and corpus (4). A
-- level's candidates exclude those of the level below. They are split into one stratum per
-- neighbor, so no neighbor is drawn twice.
-- Grain: one row per paper and neighbor. A pair has the same score in both directions.
-- Parameters: seed, paper_count.
-- Input relations: partition_papers.

WITH quotas AS (
    SELECT
        id,
        paper_index,
        paper_hash,
        [
            paper_index,
            topic_row.first_paper_index,
            topic_row.specialty_first_paper_index,
            topic_row.area_first_paper_index,
            0
        ] AS range_starts,
        [
            1,
            topic_row.topic_size,
            topic_row.specialty_size,
            topic_row.area_size,
            getvariable('paper_count')
        ] AS range_sizes,
        least(15, range_sizes[2] - 1) AS topic_quota,
        least(10, range_sizes[3] - range_sizes[2]) AS specialty_quota,
        least(8, range_sizes[4] - range_sizes[3]) AS area_quota,
        least(40 - topic_quota - specialty_quota - area_quota, range_sizes[5] - range_sizes[4])
            AS corpus_quota
    FROM partition_papers
),

candidate_ranges AS (
    SELECT
        id,
        paper_index,
        paper_hash,
        levels.level,
        range_starts[level + 1] AS range_start,
        range_sizes[level + 1] AS range_size,
        -- Candidates start after the nested range and wrap around the end of this one.
        range_starts[level] + range_sizes[level] - range_start AS candidate_offset,
        range_size - range_sizes[level] AS candidate_count,
        [topic_quota, specialty_quota, area_quota, corpus_quota][level] AS quota
    FROM quotas
    CROSS JOIN range(1, 5) AS levels (level)
),

strata AS (
    SELECT *, candidate_count // quota AS stratum_size, unnest(range(quota)) AS stratum_index
    FROM candidate_ranges
    WHERE quota > 0
),

neighbors AS (
    SELECT
        id,
        paper_index,
        level,
        paper_hash + stratum_index * stratum_size
        + draw_integer(stratum_size, paper_hash + stratum_index, 17) AS sample_offset,
        range_start + (candidate_offset + sample_offset % candidate_count) % range_size
            AS neighbor_index
    FROM strata
)

SELECT
    id,
    to_synthetic_id(neighbor_index) AS neighbor,
    (
        (22 - level) * 1e6
        * (1 + 2 * pow(draw_uniform((paper_index + 1) * (neighbor_index + 1), 18), 3))
    )::INTEGER AS score
FROM neighbors
ORDER BY id, neighbor
