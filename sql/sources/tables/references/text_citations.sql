-- The references that were loaded as text, resolved.
-- Grain: one row per citing paper and cited work.
-- A paper with several lists keeps its references to loaded papers from all of them, but those to
-- other works from one only, so that a work whose variants were not matched counts once. That is
-- the list with the most works, and a published version's before a preprint's.
-- Columns:
--   is_loaded: Whether the cited work is a loaded paper.

CREATE TABLE text_citations (citing BIGINT, cited BIGINT, is_loaded BOOLEAN)
