-- The target of each level of a hierarchy of `paper_count` papers.
-- The mean cluster size s is `mean_size` at level 1, and grows by `ratio` per level. The
-- target is granularity 1/(2s) or, if `kind` is 'count', paper_count/s clusters. A cluster under
-- s/9 is undersized. A higher level is omitted if ratio or paper_count/s is under 1.5.

CREATE OR REPLACE TEMP MACRO list_level_targets(paper_count, mean_size, kind, ratio) AS TABLE (
    WITH sizes AS (
        SELECT
            levels.level::TINYINT AS level,
            mean_size * pow(ratio, levels.level - 1) AS level_size
        FROM range(1, 4) AS levels (level)
        WHERE paper_count > 0 AND (level = 1 OR ratio >= 1.5)
    )

    SELECT
        level,
        kind AS target_kind,
        CASE kind
            WHEN 'count' THEN greatest(1, round(paper_count / level_size))
            ELSE 1 / (2 * level_size)
        END AS target_value,
        ceil(level_size / 9)::INTEGER AS min_size
    FROM sizes
    WHERE level = 1 OR paper_count / level_size >= 1.5
)
