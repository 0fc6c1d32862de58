-- A hash of each paper's title. Stored labels and edits identify a paper by it as well as by
-- doc_id, because an unrelated corpus can use the same ids.
-- Grain: one row per paper.
-- Columns:
--   title_key: As hash_title returns it; NULL if the paper has neither title nor abstract.
--   is_distinctive: True if the title alone identifies the paper: it is unique and not short.

SELECT
    doc_id,
    hash_title(title, abstract) AS title_key,
    coalesce(strlen(title) >= 30, FALSE) AND count(*) OVER (PARTITION BY title_key) = 1
        AS is_distinctive
FROM documents
