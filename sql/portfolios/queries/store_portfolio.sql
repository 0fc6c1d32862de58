-- Add a portfolio unless it is stored. If another has its name, it also gets its number.
-- Parameters: name, kind, selector.

INSERT INTO portfolios
SELECT
    coalesce(max(portfolio_id), 0) + 1 AS new_id,
    getvariable('name')
    || if(bool_or(name = getvariable('name')), ' (' || new_id || ')', '') AS unique_name,
    getvariable('kind') AS new_kind,
    getvariable('selector') AS new_selector
FROM portfolios
HAVING count(*) FILTER (WHERE kind = getvariable('kind') AND selector = getvariable('selector')) = 0
