-- The points of the line charts: `weights` (Figure 1), `sizes` (Figure 2) and each published metric
-- (Figures 3 to 5). Every x axis is logarithmic.
-- Grain: one row per chart, model and point.

CREATE OR REPLACE TEMP MACRO list_chart_points() AS TABLE (
    WITH points AS (
        SELECT 'weights' AS chart, model, weight AS x, 100 * pair_fraction AS y
        FROM weight_histogram
        WHERE pair_fraction >= 0.001

        UNION ALL
        -- About 25 ranks per decade.
        SELECT
            'sizes' AS chart, models.model,
            min(cluster_sizes.cluster) AS x, max(cluster_sizes.size) AS y
        FROM cluster_sizes
        INNER JOIN models ON cluster_sizes.run_id = models.position
        WHERE cluster_sizes.level = 1
        GROUP BY models.model, floor(25 * log10(cluster_sizes.cluster))

        UNION ALL
        SELECT metric AS chart, model, granularity AS x, score AS y
        FROM accuracy_points
    )

    SELECT
        points.chart, models.label, models.position, points.x, points.y,
        points.chart = 'sizes' AS is_log_y
    FROM points
    INNER JOIN models ON points.model = models.model
    WHERE models.model NOT IN (SELECT skipped_models.model FROM skipped_models)
)
