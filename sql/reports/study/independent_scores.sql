-- The opening chart: each model's `independent` ratio with its margin, in descending order.
-- No rows unless that composite has a top model.

SELECT
    label, ratio, outcome,
    ratio - coalesce(margin, 0) AS lower_bound,
    ratio + coalesce(margin, 0) AS upper_bound
FROM list_relative_scores()
WHERE
    metric = 'independent' AND model != 'shuffled' AND ratio IS NOT NULL
    AND metric IN (SELECT top_models.composite FROM list_top_models() AS top_models)
ORDER BY ratio DESC, position ASC
