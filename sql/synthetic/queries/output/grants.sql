-- The grants of one partition's papers: project grants (scheme P) within a topic, and centre
-- grants (scheme C) that span an area.
-- Grain: one row per grant and paper.
-- Input relations: partition_papers.

WITH awards AS (
    SELECT
        id,
        'P' AS scheme,
        topic_row.first_paper_index
        + draw_integer(topic_row.topic_size / 12, paper_hash, 20, skew := 1.5) AS grant_index,
        (topic_row.area + grant_index % 3) % 5 AS funder_index
    FROM partition_papers
    WHERE draw_uniform(paper_hash, 19) < 0.45
    UNION ALL
    SELECT
        id,
        'C' AS scheme,
        topic_row.area_first_paper_index
        + draw_integer(topic_row.area_size / 1800, paper_hash, 22, skew := 2) AS grant_index,
        topic_row.area % 5 AS funder_index
    FROM partition_papers
    WHERE draw_uniform(paper_hash, 21) < 0.127
)

SELECT
    format('SYN-{}{:07d}', scheme, grant_index + 1) AS "grant",
    id,
    [
        'Meridian Science Fund', 'Halcyon Trust', 'Northgate Research Council',
        'Lantern Foundation', 'Tidewater Institute'
    ][funder_index + 1] AS funder
FROM awards
ORDER BY id, scheme
