-- Weights that interpolate a run's score to a model's comparison point, linearly in ln(granularity)
-- between the two enclosing levels. If no two levels enclose the point, the nearest level within
-- 10% gets weight 1. A run without such a level has no rows.
-- Grain: one row per model, is_reference, run and level used.
-- Columns:
--   is_reference: True if the run belongs to the reference model that `model` is compared with.
--   weight: Weight of the level in the interpolated score.

WITH targets AS (
    SELECT model, granularity, FALSE AS is_reference, model AS run_model
    FROM comparison_points
    UNION ALL
    SELECT
        points.model, points.granularity, TRUE AS is_reference, reference_model.model AS run_model
    FROM comparison_points AS points
    CROSS JOIN reference_model
),

intervals AS (
    SELECT
        run_id, level, granularity,
        lead(granularity) OVER (PARTITION BY run_id ORDER BY level) AS next_granularity
    FROM run_levels
),

nearest_levels AS (
    SELECT
        targets.model, targets.is_reference, intervals.run_id, intervals.level,
        ln(intervals.granularity / targets.granularity) AS distance,
        coalesce(distance > 0 AND intervals.next_granularity <= targets.granularity, FALSE)
            AS is_between,
        CASE
            WHEN is_between THEN distance / ln(intervals.granularity / intervals.next_granularity)
            ELSE 0
        END AS next_weight
    FROM targets
    INNER JOIN runs ON targets.run_model = runs.model
    INNER JOIN intervals ON runs.run_id = intervals.run_id
    WHERE is_between OR abs(distance) <= ln(1.1)
    QUALIFY
        row_number() OVER (
            PARTITION BY targets.model, targets.is_reference, intervals.run_id
            ORDER BY is_between DESC, abs(distance) ASC, intervals.level ASC
        ) = 1
)

SELECT model, is_reference, run_id, level, 1 - next_weight AS weight
FROM nearest_levels
UNION ALL
SELECT model, is_reference, run_id, level + 1 AS level, next_weight AS weight
FROM nearest_levels
WHERE is_between
