-- Related-article scores as loaded from each file, before merging into related_scores.
-- Grain: one row per row of a file.
-- Columns:
--   neighbor: Key of the related paper.

CREATE TABLE source_scores (source_id BIGINT, paper BIGINT, neighbor BIGINT, score DOUBLE)
