-- The edge lists of the custom models in the setting `models`.
-- Grain: one row per line of a file.
-- Columns:
--   source: doc_id of one paper, or the alias of its DOI.
--   target: doc_id of the other paper, or the alias of its DOI.
--   weight: Relatedness of the pair; 1 if the file has no weight column.

CREATE TABLE custom_edges (
    model VARCHAR NOT NULL,
    source BIGINT NOT NULL,
    target BIGINT NOT NULL,
    weight DOUBLE NOT NULL
)
