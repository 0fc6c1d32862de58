-- The sets of papers that bulk files were scanned for. Files scanned together share one set.
-- Grain: one row per set and paper key.
-- Columns:
--   paper_set: Identifier of the set, as in sources.

CREATE TABLE bulk_papers (paper_set BIGINT, paper BIGINT)
