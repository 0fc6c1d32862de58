-- The works that each new paper cites, and the loaded papers that cite it. reference_count is that
-- of the citing paper.
-- Input relations: new_papers, text_matches.

WITH new_references AS (
    SELECT position, unnest(cited) AS work, len(cited) AS reference_count
    FROM new_papers
)

SELECT DISTINCT
    new_references.position,
    coalesce(aliases.doc_id, text_matches.doc_id, new_references.work) AS doc_id,
    new_references.reference_count,
    FALSE AS is_incoming
FROM new_references
LEFT JOIN aliases ON new_references.work = aliases.alias AND aliases.role = 'study'
LEFT JOIN text_matches ON new_references.work = text_matches.cited
UNION ALL
SELECT
    new_papers.position, citations.citing AS doc_id, reference_counts.reference_count,
    TRUE AS is_incoming
FROM new_papers
INNER JOIN citations ON new_papers.cited_id = citations.cited
INNER JOIN reference_counts ON citations.citing = reference_counts.doc_id
