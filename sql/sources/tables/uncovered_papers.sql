-- Papers that a bulk file was not scanned for, because it was missing or changed when they were
-- loaded. Their references or grants from that file are unknown, not absent.
-- Grain: one row per paper and group of bulk files that were scanned together.
-- Public: Warehouse
-- Columns:
--   files: Names of the bulk files.

WITH stale_sets AS (
    SELECT paper_set, string_agg(name, ', ' ORDER BY name) AS files
    FROM sources
    WHERE is_outgrown
    GROUP BY paper_set
)

SELECT stale_sets.files, documents.doc_id
FROM stale_sets
CROSS JOIN documents
ANTI JOIN bulk_papers
    ON stale_sets.paper_set = bulk_papers.paper_set AND documents.doc_id = bulk_papers.paper
