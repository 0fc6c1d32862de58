-- The records to assign, identified by position because their doc_id may collide with a loaded one.
-- A record is already loaded if a paper has its PMID, or its title and either its DOI or its
-- doc_id, or its year and its title of at least 50 characters. That paper supplies missing text.
-- Input relations: records (position and the columns of a new document).

WITH duplicates AS (
    SELECT records.position, documents.doc_id
    FROM records
    INNER JOIN documents ON records.pmid = documents.pmid
    UNION ALL
    SELECT records.position, documents.doc_id
    FROM records
    INNER JOIN documents ON lower(records.title) = lower(documents.title)
    WHERE
        records.doi = documents.doi
        OR records.doc_id = documents.doc_id
        OR (
            records.year = documents.year AND length(records.title) >= 50
            AND coalesce(records.doi = documents.doi, records.pmid = documents.pmid, TRUE)
        )
),

loaded_ids AS (
    SELECT position, min(doc_id) AS doc_id FROM duplicates
    GROUP BY position
)

SELECT
    records.position, records.doc_id,
    coalesce(records.title, loaded.title) AS title,
    coalesce(records.abstract, loaded.abstract) AS abstract,
    records.mesh, records.authors, records.orcids, records.cited, records.text_references,
    loaded.doc_id AS loaded_id,
    target_papers.topic_id AS loaded_topic_id,
    -- The id under which loaded papers may cite it; NULL if doc_id is from another id space.
    CASE
        WHEN loaded.doc_id IS NOT NULL THEN loaded.doc_id
        WHEN records.doc_id IN (SELECT documents.doc_id FROM documents) THEN NULL
        WHEN
            records.doc_id < 0
            OR (records.pmid IS NULL) = (SELECT count(documents.pmid) = 0 FROM documents)
            THEN records.doc_id
    END AS cited_id
FROM records
LEFT JOIN loaded_ids ON records.position = loaded_ids.position
LEFT JOIN documents AS loaded ON loaded_ids.doc_id = loaded.doc_id
LEFT JOIN target_papers ON loaded.doc_id = target_papers.doc_id
