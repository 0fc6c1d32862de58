-- The portfolios that the `portfolio` command has reported on. Their tables follow the map.
-- Grain: one row per portfolio.
-- Public: Portfolios
-- Columns:
--   portfolio_id: Number of the portfolio.
--   name: Its name, which is unique.
--   kind: `file`, `institution`, `country`, `funder` or `author`.
--   selector: The file's path, the name, the country code, or one of the author's bylines as
--     `doc_id:position`, since author_id can change.

CREATE TABLE portfolios (
    portfolio_id INTEGER NOT NULL,
    name VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    selector VARCHAR NOT NULL
)
