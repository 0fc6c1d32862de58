-- The lines that coincide in Figures 1 to 5. With both axes scaled to the range of the chart's
-- points, two lines coincide if every point of each is within 0.05 of the other line.
-- Grain: one row per chart and model that coincides with a model of a higher position.

WITH plotted_points AS (
    SELECT chart, label, position, ln(x) AS x, if(is_log_y, ln(greatest(y, 1)), y) AS y
    FROM list_chart_points()
),

points AS (
    SELECT
        chart, label, position,
        coalesce(x / nullif(max(x) OVER charts - min(x) OVER charts, 0), 0) AS x,
        coalesce(y / nullif(max(y) OVER charts - min(y) OVER charts, 0), 0) AS y
    FROM plotted_points
    WINDOW charts AS (PARTITION BY chart)
),

-- The last point of a line is a segment of length 0.
segments AS (
    SELECT
        chart, position, x, y,
        coalesce(lead(x) OVER line_order - x, 0) AS width,
        coalesce(lead(y) OVER line_order - y, 0) AS height
    FROM points
    WINDOW line_order AS (PARTITION BY chart, position ORDER BY x, y)
),

projections AS (
    SELECT
        points.chart, points.position, points.x, points.y,
        segments.position AS other_position,
        points.x - segments.x AS x_offset,
        points.y - segments.y AS y_offset,
        least(1, greatest(0, coalesce(
            (x_offset * segments.width + y_offset * segments.height)
            / nullif(pow(segments.width, 2) + pow(segments.height, 2), 0), 0
        ))) AS segment_fraction,
        sqrt(
            pow(x_offset - segment_fraction * segments.width, 2)
            + pow(y_offset - segment_fraction * segments.height, 2)
        ) AS distance
    FROM points
    INNER JOIN segments ON points.chart = segments.chart AND points.position != segments.position
),

point_distances AS (
    SELECT
        chart,
        least(position, other_position) AS position_a,
        greatest(position, other_position) AS position_b,
        min(distance) AS distance
    FROM projections
    GROUP BY chart, position, other_position, x, y
),

coinciding_pairs AS (
    SELECT chart, position_a, position_b
    FROM point_distances
    GROUP BY chart, position_a, position_b
    HAVING max(distance) <= 0.05
)

SELECT
    coinciding_pairs.chart, models_a.label,
    list(models_b.label ORDER BY models_b.position) AS other_labels
FROM coinciding_pairs
INNER JOIN models AS models_a ON coinciding_pairs.position_a = models_a.position
INNER JOIN models AS models_b ON coinciding_pairs.position_b = models_b.position
GROUP BY coinciding_pairs.chart, models_a.label, models_a.position
ORDER BY coinciding_pairs.chart, models_a.position
