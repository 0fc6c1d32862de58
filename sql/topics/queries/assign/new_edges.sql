-- The edges between each new paper and the other target papers.
-- Input relations: new_papers, target_papers, mixed_links, atlas_links.

WITH links AS (
    SELECT position, doc_id, citation_weight, text_weight FROM mixed_links
    UNION ALL
    SELECT position, doc_id, citation_weight, text_weight FROM atlas_links
)

SELECT
    links.position, links.doc_id, target_papers.topic_id, links.citation_weight, links.text_weight
FROM links
INNER JOIN new_papers ON links.position = new_papers.position
INNER JOIN target_papers ON links.doc_id = target_papers.doc_id
WHERE
    links.citation_weight + links.text_weight > 0
    AND links.doc_id IS DISTINCT FROM new_papers.loaded_id
