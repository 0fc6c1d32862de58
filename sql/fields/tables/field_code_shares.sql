-- The fraction of papers under each code of the journal list. A paper under a four-digit code also
-- counts under its two-digit division, and a journal has up to three codes, so fractions overlap.
-- Grain: one row per code of the list.
-- Public: Fields of Research
-- Columns:
--   code: Two digits, four digits, or MD for multidisciplinary.
--   name: Name of the code in the list.
--   paper_count: Number of papers, including training papers, whose journal has the code.
--   paper_fraction: paper_count as a fraction of the papers that have an ISSN.
--   peak_fraction: The larger of the fractions among loaded papers and among training papers, so
--     that a large narrow corpus does not outweigh broad training records.

WITH journal_codes AS (
    SELECT era_id, unnest(codes) AS code, unnest(code_names) AS name
    FROM field_journal_list
),

expanded_codes AS (
    SELECT era_id, code, name FROM journal_codes
    UNION ALL
    SELECT era_id, code[:2] AS code, NULL AS name FROM journal_codes
),

code_labels AS (
    SELECT code, coalesce(min(nullif(name, '')), 'FoR ' || code) AS name
    FROM expanded_codes
    GROUP BY code
),

paper_codes AS (
    SELECT DISTINCT matches.doc_id, expanded_codes.code
    FROM match_issns('field_pool', 'field_journal_list') AS matches
    INNER JOIN expanded_codes ON matches.era_id = expanded_codes.era_id
),

totals AS (
    SELECT is_training, count(*) AS total_count
    FROM field_pool
    WHERE len(issns) > 0
    GROUP BY is_training
),

counts AS (
    SELECT code, count(*) AS code_count, count(*) / total_count AS code_fraction
    FROM paper_codes
    INNER JOIN field_pool ON paper_codes.doc_id = field_pool.doc_id
    INNER JOIN totals ON field_pool.is_training = totals.is_training
    GROUP BY code, totals.is_training, total_count
)

SELECT
    code_labels.code,
    -- Division code_labels are upper case in ERA 2023.
    CASE
        WHEN code_labels.name = upper(code_labels.name)
            THEN code_labels.name[1] || lower(code_labels.name[2:])
        ELSE code_labels.name
    END AS name,
    coalesce(sum(code_count), 0)::BIGINT AS paper_count,
    paper_count / (SELECT sum(total_count) FROM totals) AS paper_fraction,
    coalesce(max(code_fraction), 0) AS peak_fraction
FROM code_labels
LEFT JOIN counts ON code_labels.code = counts.code
GROUP BY code_labels.code, code_labels.name
ORDER BY code_labels.code
