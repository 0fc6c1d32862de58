-- The paper that each other identifier resolves to.
-- Grain: one row per role and alias that is not itself the doc_id.
-- Columns:
--   alias: A DOI or a database's id as a negative number, or the key of a merged paper. It is
--     positive only for the integer id of a preprint.

SELECT
    identifier_aliases.role, alias,
    coalesce(title_merges.doc_id, identifier_aliases.paper) AS doc_id
FROM identifier_aliases
LEFT JOIN title_merges
    ON identifier_aliases.role = title_merges.role AND identifier_aliases.paper = title_merges.paper
UNION ALL
SELECT role, paper AS alias, doc_id FROM title_merges
