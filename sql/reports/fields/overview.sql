-- The report's headline counts, the origin of the models, and what they lack. One row.

WITH classified AS (
    SELECT
        count(*) FILTER (WHERE method = 'best') AS best_count,
        count(*) FILTER (WHERE method = 'vote') AS vote_count
    FROM document_fields
    SEMI JOIN reported_documents ON document_fields.doc_id = reported_documents.doc_id
    WHERE position = 1
),

stored_models AS (SELECT list(model) AS model_names FROM field_models)

SELECT
    best_count, vote_count,
    paper_count, issn_count, listed_fraction, labelled_fraction,
    (
        SELECT count(*) FROM journal_fields
        SEMI JOIN reported_documents ON journal_fields.doc_id = reported_documents.doc_id
        WHERE len(journal_fields.fields) > 0
    ) AS journal_count,
    (SELECT count(*) FROM reported_documents) AS loaded_count,
    field_coverage.paper_count - (SELECT count(*) FROM documents) AS training_count,
    (SELECT count(*) FROM field_examples) AS example_count,
    (SELECT min(edition) FROM field_journal_list) AS edition,
    (SELECT min(source_warehouse) FROM imported_field_models) AS source_warehouse,
    (
        SELECT list(field ORDER BY field_sizes.example_count DESC, field ASC) FROM field_sizes
        WHERE NOT is_trainable
    ) AS excluded_fields,
    list_sort(
        [
            kind FOR kind IN ['title', 'abstract', 'keywords', 'mesh', 'journal']
            IF NOT list_contains(stored_models.model_names, kind)
        ]
    ) AS missing_models
FROM classified
CROSS JOIN field_coverage
CROSS JOIN stored_models
