-- Journals and their Fields of Research, from the Australian Research Council's ERA lists.
-- Grain: one row per edition and journal.
-- The edition is inferred from the codes: divisions are 01 to 22 in 2018, and 30 to 52 in 2023.
-- Columns:
--   edition: 2018 or 2023.
--   title: Name of the journal.

WITH editions AS (
    SELECT
        source_id,
        CASE WHEN median(try_cast(codes[1][:2] AS INTEGER)) >= 30 THEN 2023 ELSE 2018 END AS edition
    FROM source_journals
    GROUP BY source_id
)

SELECT editions.edition, era_id, title, codes, code_names, issns
FROM source_journals
INNER JOIN editions ON source_journals.source_id = editions.source_id
QUALIFY
    row_number() OVER (
        PARTITION BY editions.edition, era_id
        ORDER BY len(issns) DESC, len(codes) DESC, title, codes ASC, issns ASC, code_names ASC
    ) = 1
ORDER BY editions.edition, era_id
