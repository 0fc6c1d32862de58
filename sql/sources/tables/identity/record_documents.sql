-- The paper that each current record describes.
-- Grain: one row per record that is not in superseded_records.
-- Columns:
--   is_only_record: Whether the paper has no other record.
--   is_preprint_version: Whether the record is a preprint and the paper its published version.
--   is_merged_by_title: Whether the record shares a title, but no identifier, with the paper.

SELECT
    source_id,
    position,
    record_papers.role,
    coalesce(title_merges.doc_id, record_papers.paper) AS doc_id,
    count(*) OVER (
        PARTITION BY record_papers.role, coalesce(title_merges.doc_id, record_papers.paper)
    ) = 1 AS is_only_record,
    coalesce(is_preprint_version, FALSE) AS is_preprint_version,
    title_merges.doc_id IS NOT NULL AS is_merged_by_title
FROM list_record_papers() AS record_papers
LEFT JOIN title_merges
    ON record_papers.role = title_merges.role AND record_papers.paper = title_merges.paper
ORDER BY doc_id
