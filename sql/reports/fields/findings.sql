-- The findings of the fields report, in display order. templates/fields/findings.j2 words them.
-- Each CTE yields the row of one finding, or no row if that finding does not apply.

WITH largest_fields AS (
    SELECT
        max(field) FILTER (WHERE position = 1) AS field,
        max(best_fraction) FILTER (WHERE position = 1) AS paper_fraction,
        max(field) FILTER (WHERE position = 2) AS second_field,
        max(best_fraction) FILTER (WHERE position = 2) AS second_fraction
    FROM count_field_papers() AS counts
    WHERE counts.field IS NOT NULL AND best_count > 0
    HAVING count(*) > 0
),

largest_groups AS (
    SELECT
        max(counts.field_group) FILTER (WHERE position = 1) AS field_group,
        max(counts.paper_fraction) FILTER (WHERE position = 1) AS paper_fraction,
        max(counts.field_group) FILTER (WHERE position = 2) AS second_group,
        max(counts.paper_fraction) FILTER (WHERE position = 2) AS second_fraction
    FROM count_group_papers() AS counts
    HAVING count(*) > 0
),

open_access AS (
    SELECT rate, is_lower_bound, base_count AS paper_count
    FROM select_open_access_rates()
    WHERE field IS NULL AND year IS NULL
),

journal_match AS (
    SELECT
        avg(list_contains(journal_fields.fields, document_fields.field)::INTEGER) AS paper_fraction
    FROM document_fields
    SEMI JOIN reported_documents ON document_fields.doc_id = reported_documents.doc_id
    INNER JOIN journal_fields ON document_fields.doc_id = journal_fields.doc_id
    WHERE method = 'best' AND position = 1 AND len(journal_fields.fields) > 0
    HAVING count(*) > 0
),

-- The vote is scored by the better of its two samplings.
held_out_accuracy AS (
    SELECT
        max(f1) FILTER (WHERE model = 'best') AS best_f1,
        max(f1) FILTER (WHERE model = 'vote' AND is_trained) AS vote_f1,
        nullif(max(specialist_f1) FILTER (WHERE model = 'best'), best_f1) AS best_specialist_f1,
        max(specialist_f1) FILTER (WHERE model = 'vote') AS vote_specialist_f1
    FROM field_scores
    WHERE split = 'journal'
    HAVING count(f1) > 0
),

random_split_gap AS (
    SELECT
        max(f1) FILTER (WHERE model = 'best') AS best_f1,
        max(f1) FILTER (WHERE model = 'vote') AS vote_f1,
        max(f1) FILTER (WHERE model = 'journal') AS journal_f1
    FROM field_scores
    WHERE split = 'random'
    HAVING vote_f1 > best_f1
),

untrained_models AS (
    SELECT list(model ORDER BY model) AS model_names
    FROM field_scores
    WHERE split = 'random' AND sampling = 'stratified' AND model NOT LIKE 'vote%' AND NOT is_trained
    HAVING count(*) > 0
),

citation_agreement AS (
    SELECT journal_ratio, kappa, journal_kappa
    FROM compare_field_agreement()
    WHERE
        link = 'citation' AND method = 'best' AND is_reliable
        AND journal_ratio IS NOT NULL AND kappa IS NOT NULL AND journal_kappa IS NOT NULL
),

low_confidence AS (
    SELECT count(*) AS paper_count
    FROM document_fields
    SEMI JOIN reported_documents ON document_fields.doc_id = reported_documents.doc_id
    WHERE method = 'best' AND position = 1 AND probability < 0.3
    HAVING count(*) > 0
)

-- noqa: disable=AM04,AM07
SELECT 1 AS position, 'held_out_accuracy' AS kind, * FROM held_out_accuracy
UNION ALL BY NAME
-- An "Other" field says little about the subject, so it follows the groups.
SELECT CASE WHEN field LIKE 'Other %' THEN 4 ELSE 2 END AS position, 'largest_fields' AS kind, *
FROM largest_fields
UNION ALL BY NAME
SELECT 3 AS position, 'largest_groups' AS kind, * FROM largest_groups
UNION ALL BY NAME
SELECT 5 AS position, 'open_access' AS kind, * FROM open_access
UNION ALL BY NAME
SELECT 6 AS position, 'journal_match' AS kind, * FROM journal_match
UNION ALL BY NAME
SELECT 7 AS position, 'random_split_gap' AS kind, * FROM random_split_gap
UNION ALL BY NAME
SELECT 8 AS position, 'untrained_models' AS kind, * FROM untrained_models
UNION ALL BY NAME
SELECT 9 AS position, 'citation_agreement' AS kind, * FROM citation_agreement
UNION ALL BY NAME
SELECT 10 AS position, 'low_confidence' AS kind, * FROM low_confidence
ORDER BY position
