-- The classifications of the custom models in the setting `models`.
-- Grain: one row per line of a file.
-- Columns:
--   doc_id: doc_id of the paper, or the alias of its DOI.
--   class: The paper's class, as spelled in the file.

CREATE TABLE custom_clusters (
    model VARCHAR NOT NULL,
    doc_id BIGINT NOT NULL,
    class VARCHAR NOT NULL
)
