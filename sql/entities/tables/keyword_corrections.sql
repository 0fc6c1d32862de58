-- The keyword lists that the thesaurus changes.
-- Grain: one row per distinct list.
-- Columns:
--   keywords: The list in source_records.
--   corrected_keywords: The list after replacement, in the same order and without duplicates.

WITH mentions AS (
    SELECT keywords, unnest(keywords) AS keyword FROM source_records
),

affected_lists AS (
    SELECT DISTINCT keywords
    FROM mentions
    INNER JOIN thesaurus ON lower(mentions.keyword) = thesaurus.label
),

elements AS (
    SELECT keywords, unnest(keywords) AS keyword, generate_subscripts(keywords, 1) AS position
    FROM affected_lists
),

corrected AS (
    SELECT
        keywords,
        position,
        if(thesaurus.label IS NULL, keyword, thesaurus.replace_by) AS corrected_keyword
    FROM elements
    LEFT JOIN thesaurus ON lower(elements.keyword) = thesaurus.label
    QUALIFY
        row_number() OVER (PARTITION BY keywords, lower(corrected_keyword) ORDER BY position) = 1
)

SELECT
    keywords,
    coalesce(
        list(corrected_keyword ORDER BY position) FILTER (WHERE corrected_keyword IS NOT NULL), []
    ) AS corrected_keywords
FROM corrected
GROUP BY keywords
