-- The points of Figures 1 to 5, in drawing order.
-- Grain: one row per chart that has a point.

SELECT
    chart, is_log_y,
    list({ 'series': label, 'style': position - 1, 'x': x, 'y': y } ORDER BY position, x, y)
        AS points
FROM list_chart_points()
GROUP BY chart, is_log_y
ORDER BY chart
