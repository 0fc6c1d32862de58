-- The references of the loaded papers, from all sources.
-- Grain: one row per citing paper and cited work; no self-citations.
-- Sources may identify one external work in ways that cannot be matched: by PMID, by DOI or
-- OpenAlex id, or as text. To count it once, a paper keeps only the longest of these lists of
-- external works, and a PubMed reference with only a DOI counts only if it resolves to a loaded
-- paper. For a paper without a PMID, integer ids and aliases form one list.
-- Partitions: record_partitions
-- Public: Papers

WITH partition_records AS (
    SELECT source_id, position, doc_id
    FROM record_documents
    WHERE role = 'study' AND doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
),

study_aliases AS NOT MATERIALIZED (
    SELECT alias, doc_id FROM aliases
    WHERE role = 'study'
),

reference_lists AS NOT MATERIALIZED (
    SELECT partition_records.doc_id, records.cited, records.cited_dois
    FROM source_records AS records
    INNER JOIN partition_records
        ON
            records.source_id = partition_records.source_id
            AND records.position = partition_records.position
    WHERE is_in_key_range(records.explicit_id, getvariable('first_key'), getvariable('last_key'))
),

raw_citations AS (
    SELECT doc_id AS citing, unnest(cited) AS cited, FALSE AS must_resolve FROM reference_lists
    UNION ALL
    SELECT doc_id AS citing, unnest(cited_dois) AS cited, TRUE AS must_resolve FROM reference_lists
    UNION ALL
    SELECT citing, cited, FALSE AS must_resolve
    FROM source_citations
    WHERE
        citing BETWEEN getvariable('first_id') AND getvariable('last_id')
        AND citing IN (SELECT doc_id FROM partition_records)
    UNION ALL
    SELECT study_aliases.doc_id AS citing, source_citations.cited, FALSE AS must_resolve
    FROM source_citations
    INNER JOIN study_aliases ON source_citations.citing = study_aliases.alias
    WHERE
        is_in_key_range(source_citations.citing, getvariable('first_key'), getvariable('last_key'))
        AND study_aliases.doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
),

alias_citations AS (
    SELECT
        raw_citations.citing,
        coalesce(study_aliases.doc_id, raw_citations.cited) AS cited,
        raw_citations.must_resolve,
        coalesce(study_aliases.doc_id, raw_citations.cited) IN (SELECT doc_id FROM documents)
            AS is_loaded
    FROM raw_citations
    LEFT JOIN study_aliases ON raw_citations.cited = study_aliases.alias
    WHERE raw_citations.cited < 0
),

text_lists AS NOT MATERIALIZED (
    SELECT citing, cited, is_loaded FROM text_citations
    WHERE citing BETWEEN getvariable('first_id') AND getvariable('last_id')
),

mixed_papers AS (
    SELECT citing FROM raw_citations
    SEMI JOIN text_lists ON raw_citations.citing = text_lists.citing
),

external_by_key AS (
    SELECT citing, cited, 'alias' AS list_name FROM alias_citations
    WHERE NOT is_loaded AND NOT must_resolve
    UNION ALL
    SELECT citing, cited, 'text' AS list_name FROM text_lists
    WHERE NOT is_loaded AND citing IN (SELECT citing FROM mixed_papers)
),

external_by_id AS (
    SELECT citing, cited
    FROM raw_citations
    SEMI JOIN external_by_key ON raw_citations.citing = external_by_key.citing
    ANTI JOIN documents ON raw_citations.cited = documents.doc_id
    ANTI JOIN study_aliases ON raw_citations.cited = study_aliases.alias
    WHERE cited >= 0
),

external_citations AS (
    SELECT citing, cited, list_name FROM external_by_key
    UNION
    SELECT citing, cited, if(documents.pmid IS NULL, 'alias', 'PMID') AS list_name
    FROM external_by_id
    INNER JOIN documents ON external_by_id.citing = documents.doc_id
),

-- Ties go to PMIDs, whose name sorts first.
longest_lists AS (
    SELECT citing, list_name
    FROM external_citations
    GROUP BY citing, list_name
    QUALIFY row_number() OVER (PARTITION BY citing ORDER BY count(*) DESC, list_name ASC) = 1
),

shorter_lists AS (
    SELECT external_citations.citing, cited
    FROM external_citations
    LEFT JOIN longest_lists
        ON
            external_citations.citing = longest_lists.citing
            AND external_citations.list_name = longest_lists.list_name
    GROUP BY external_citations.citing, cited
    HAVING count(longest_lists.list_name) = 0
),

preprint_ids AS NOT MATERIALIZED (
    SELECT alias, doc_id FROM study_aliases
    WHERE alias >= 0
),

resolved AS (
    SELECT citing, coalesce(preprint_ids.doc_id, raw_citations.cited) AS cited
    FROM raw_citations
    LEFT JOIN preprint_ids ON raw_citations.cited = preprint_ids.alias
    WHERE raw_citations.cited >= 0
    UNION ALL
    SELECT citing, cited FROM alias_citations
    WHERE is_loaded OR NOT must_resolve
    UNION
    SELECT citing, cited FROM text_lists
)

SELECT citing, cited
FROM resolved
ANTI JOIN shorter_lists
    ON resolved.citing = shorter_lists.citing AND resolved.cited = shorter_lists.cited
WHERE citing != cited
ORDER BY citing, cited
