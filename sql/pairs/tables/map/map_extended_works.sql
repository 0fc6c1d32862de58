-- Works outside the map that at least two of its papers cite, other than notices. Empty unless the
-- map's model uses extended citations.
-- Grain: one row per work.

SELECT doc_id
FROM find_extended_works('map_papers')
WHERE
    (SELECT citation_source = 'extended' FROM map_model)
    AND doc_id NOT IN (
        SELECT documents.doc_id FROM documents
        WHERE is_notice_type(documents.document_type)
    )
