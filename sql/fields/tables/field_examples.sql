-- The labelled papers for training and testing. Among papers with the same title or abstract only
-- the lowest doc_id is included, so that duplicates cannot leak from training into the test set.
-- Grain: one row per distinct labelled paper with a title or an abstract.
-- Columns:
--   fields: Fields of the paper's journal.
--   journal_fold: Fold of the journal, from 1 to 5. If the paper has no journal name, the name in
--     the journal list determines the fold.
--   decile: The paper's part of the random split, from 1 to 10.

WITH labelled AS (
    SELECT
        field_pool.doc_id,
        journal_fields.fields,
        coalesce(nullif(normalize_name(field_pool.journal), ''), listed_journals.name)
            AS journal_name,
        get_duplicate_key(field_pool.title, field_pool.abstract) AS title_key,
        CASE
            WHEN
                strlen(field_pool.abstract) >= 100
                THEN hash_text(lower(field_pool.abstract))
            ELSE title_key
        END AS abstract_key
    FROM field_pool
    INNER JOIN journal_fields ON field_pool.doc_id = journal_fields.doc_id
    INNER JOIN listed_journals ON journal_fields.era_ids[1] = listed_journals.era_id
    WHERE
        len(journal_fields.fields) > 0
        AND (field_pool.title <> '' OR field_pool.abstract <> '')
        AND NOT EXISTS (SELECT 1 FROM imported_field_models)
)

SELECT
    doc_id,
    fields,
    get_journal_fold(journal_name) AS journal_fold,
    1 + floor(10 * seeded_uniform(title_key, concat('field split ', getvariable('seed'))))::INTEGER
        AS decile,
    seeded_uniform(title_key, concat('field sample ', getvariable('seed'))) AS shuffle_key
FROM labelled
QUALIFY
    doc_id = min(doc_id) OVER (PARTITION BY title_key)
    AND doc_id = min(doc_id) OVER (PARTITION BY abstract_key)
