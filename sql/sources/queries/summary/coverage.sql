-- Row counts of the loaded data, and the numbers of merged and superseded records.

WITH in_pubmed_formats AS (
    SELECT pmid FROM source_records
    WHERE role = 'study' AND version IS NOT NULL
),

without_text AS (
    SELECT doc_id
    FROM documents
    ANTI JOIN in_pubmed_formats ON documents.pmid = in_pubmed_formats.pmid
    WHERE documents.abstract IS NULL AND documents.pmid IS NOT NULL
),

deletions AS (
    SELECT pmid FROM source_records
    WHERE is_deletion
),

extra_records AS (
    SELECT count(*) - 1 AS merged_count
    FROM record_documents
    WHERE NOT is_only_record
    GROUP BY role, doc_id
)

SELECT
    count(*) AS paper_count,
    count(abstract) AS abstract_count,
    count(year) AS dated_count,
    (SELECT count(*) FROM without_text) AS fetchable_count,
    (SELECT count(DISTINCT citing) FROM citations) AS citing_count,
    (SELECT count(*) FROM citations) AS citation_count,
    (SELECT count(DISTINCT doc_id) FROM grant_links) AS funded_count,
    (SELECT count(*) FROM grant_links) AS grant_link_count,
    (SELECT count(*) - count(grant_id) FROM grant_mentions) AS placeholder_count,
    (SELECT count(*) FROM loaded_related_scores) AS score_count,
    (SELECT count(*) FROM training_documents) AS training_count,
    (SELECT count(*) FROM era_journals) AS journal_count,
    (SELECT sum(merged_count) FROM extra_records) AS merged_count,
    (SELECT count(*) FROM deletions) AS deletion_count,
    (SELECT count(*) FROM superseded_records)
    - (SELECT count(*) FROM deletions) AS superseded_count
FROM documents
