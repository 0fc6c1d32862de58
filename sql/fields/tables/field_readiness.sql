-- The origin of the field models, or the reason that there are none and its remedy.
-- Grain: one row.
-- Public: Fields of Research
-- Columns:
--   origin: `trained` in this warehouse, `borrowed` (imported with --field-models), or NULL.
--   reason: Why there are no models; NULL if there are.

WITH example_statistics AS (
    SELECT
        count(*) AS field_count,
        count(*) FILTER (WHERE is_trainable) AS trainable_count,
        count(*) FILTER (WHERE is_trainable AND field <> 'Multidisciplinary') AS specialist_count,
        max(example_fraction) AS largest_fraction,
        first(field ORDER BY example_count DESC, field ASC) AS largest_field,
        (SELECT count(*) FROM field_examples) AS labelled_count,
        exists(SELECT 1 FROM imported_field_models) AS is_imported
    FROM field_sizes
),

training_check AS (
    SELECT
        is_imported,
        CASE
            WHEN (SELECT issn_count FROM field_coverage) = 0
                THEN 'no paper has an ISSN, so the journal list labels none.'
            WHEN labelled_count < 200
                THEN format(
                    'too few labelled papers: the journal list labels {}, and training needs 200.',
                    labelled_count
                )
            WHEN largest_fraction > 0.6 AND NOT EXISTS (SELECT 1 FROM training_documents)
                THEN format(
                    'the corpus is too narrow to train on: {:.0f}% of labelled papers are in {}.',
                    100 * largest_fraction, largest_field
                )
            WHEN specialist_count < 2 OR 2 * trainable_count < field_count
                THEN format(
                    'the corpus is too narrow to train on: only {} of {} fields have {} papers.',
                    trainable_count, field_count, getvariable('field_min_papers')
                )
        END AS cause
    FROM example_statistics
),

readiness AS (
    SELECT
        is_imported,
        CASE
            WHEN
                EXISTS (
                    SELECT 1 FROM imported_field_models
                    WHERE is_synthetic
                )
                AND EXISTS (
                    SELECT 1 FROM sources
                    WHERE NOT is_synthetic
                )
                THEN
                    'the imported models were trained on synthetic papers, and these are real. '
                    || 'Import other models, or remove them with `run-all --own-field-models`.'
            WHEN is_imported THEN NULL
            WHEN NOT EXISTS (SELECT 1 FROM era_journals)
                THEN
                    'fields need the ERA journal list, which cannot be bundled. Get it with '
                    || '`fetch --bulk era`, or `load` the workbook from the Australian Research '
                    || 'Council, or import models with `run-all --field-models WAREHOUSE`.'
            WHEN NOT EXISTS (SELECT 1 FROM field_journal_list)
                THEN format(
                    'era_edition is {}, and that list is not loaded. {}',
                    getvariable('era_edition')::VARCHAR, 'Load it, or `--reset era_edition`.'
                )
            ELSE
                cause || ' Add broad records, which the study excludes, with '
                || '`run-all --training PATH` or `fetch --field-training 50000`, or import '
                || 'models with `run-all --field-models WAREHOUSE`.'
        END AS reason
    FROM training_check
)

SELECT
    CASE WHEN reason IS NOT NULL THEN NULL WHEN is_imported THEN 'borrowed' ELSE 'trained' END
        AS origin,
    reason
FROM readiness
