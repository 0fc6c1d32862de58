-- Store the identifiers of a portfolio's file.
-- Parameters: portfolio_id.
-- Input relations: items, as portfolio_items without portfolio_id.

INSERT INTO portfolio_items BY NAME
SELECT *, getvariable('portfolio_id') AS portfolio_id FROM items -- noqa: AM04
