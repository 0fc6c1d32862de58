-- The papers that the map, the study and the reports cover: those that match the setting
-- `document_filter`, or all loaded papers if it is unset.
-- Grain: one row per paper.

CREATE TABLE selected_documents (
    doc_id BIGINT
)
