-- The identifiers in each portfolio's file.
-- Grain: one row per portfolio, input row and identifier column.
-- Columns:
--   identifier: The cell's text.
--   kind: What the column holds: `pmid`, `doi`, `grant` or `any`.
--   title: The row's title, if the file has such a column.
--   priority: Precedence of the column; lower is first.

CREATE TABLE portfolio_items (
    portfolio_id INTEGER NOT NULL,
    line_number BIGINT NOT NULL,
    identifier VARCHAR,
    kind VARCHAR NOT NULL,
    title VARCHAR,
    priority INTEGER NOT NULL
)
