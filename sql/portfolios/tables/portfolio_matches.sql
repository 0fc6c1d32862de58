-- The papers that each row of a portfolio file identifies.
-- Grain: one row per portfolio, input row and paper; doc_id is NULL if the row matches none.
-- A generic id may be the file's own numbering, so it matches only if the row's title agrees.
-- A row with both a paper and a grant identifier matches only the paper. A number that matches both
-- a paper and a grant takes the type that matches more of the items in the file.
-- Columns:
--   item: The identifier of the row that takes precedence.
--   matched_as: `DOI`, `PMID`, `id` or `grant`.
--   reason: Why the row matches no paper on the map.

WITH selected_identifiers AS (
    SELECT
        portfolio_id,
        line_number,
        kind,
        identifier,
        title,
        first_value(coalesce(identifier, 'row ' || line_number)) OVER by_priority AS item
    FROM portfolio_items
    WINDOW
        by_priority AS (
            PARTITION BY portfolio_id, line_number ORDER BY identifier IS NULL, priority
        )
    QUALIFY
        row_number() OVER by_priority = 1 OR (identifier IS NOT NULL AND kind IN ('pmid', 'doi'))
),

item_keys AS (
    SELECT
        *,
        CASE WHEN kind IN ('doi', 'any') THEN clean_doi(identifier) END AS doi,
        CASE WHEN kind IN ('pmid', 'any') THEN clean_pmid(identifier) END AS pmid,
        CASE WHEN kind = 'any' THEN to_paper_key(identifier) END AS doc_id,
        CASE
            WHEN kind IN ('grant', 'any') AND clean_doi(identifier) IS NULL
                THEN list_distinct(
                    [identifier, to_grant_key(identifier, NULL), to_grant_key(identifier, 'NIH')]
                )
        END AS grant_ids
    FROM selected_identifiers
),

-- Portfolio files often omit the funder, so a grant also matches by its number alone.
grant_aliases AS (
    SELECT
        grant_id,
        unnest(list_distinct([grant_id, regexp_replace(grant_id, '^.*:', '')])) AS name
    FROM grants
),

candidate_matches AS (
    SELECT portfolio_id, item, 'DOI' AS matched_as, documents.doc_id
    FROM item_keys
    INNER JOIN documents ON item_keys.doi = documents.doi
    UNION
    SELECT portfolio_id, item, 'PMID' AS matched_as, documents.doc_id
    FROM item_keys
    INNER JOIN documents ON item_keys.pmid = documents.pmid
    WHERE item_keys.kind = 'pmid' OR is_compatible_title(item_keys.title, documents.title)
    UNION
    SELECT portfolio_id, item, 'id' AS matched_as, documents.doc_id
    FROM item_keys
    INNER JOIN documents ON item_keys.doc_id = documents.doc_id
    WHERE
        item_keys.doi IS NULL AND (documents.pmid IS NULL OR item_keys.pmid IS NULL)
        AND is_compatible_title(item_keys.title, documents.title)
    UNION
    SELECT portfolio_id, item, 'grant' AS matched_as, grant_links.doc_id
    FROM (SELECT portfolio_id, item, unnest(grant_ids) AS name FROM item_keys) AS item_grants
    INNER JOIN grant_aliases ON item_grants.name = grant_aliases.name
    INNER JOIN grant_links ON grant_aliases.grant_id = grant_links.grant_id
),

type_counts AS (
    SELECT portfolio_id, matched_as, count(DISTINCT item) AS item_count
    FROM candidate_matches
    GROUP BY portfolio_id, matched_as
),

best_matches AS (
    SELECT candidate_matches.*
    FROM candidate_matches
    INNER JOIN type_counts
        ON
            candidate_matches.portfolio_id = type_counts.portfolio_id
            AND candidate_matches.matched_as = type_counts.matched_as
    QUALIFY rank() OVER (
        PARTITION BY candidate_matches.portfolio_id, candidate_matches.item
        ORDER BY type_counts.item_count DESC, candidate_matches.matched_as ASC
    ) = 1
)

SELECT
    item_keys.portfolio_id,
    item_keys.line_number,
    item_keys.item,
    best_matches.matched_as,
    best_matches.doc_id,
    document_topics.topic_id,
    CASE
        WHEN document_topics.topic_id IS NOT NULL THEN NULL
        WHEN best_matches.doc_id IS NOT NULL THEN 'loaded, but has no topic'
        WHEN item_keys.identifier IS NULL THEN 'the row has no identifier'
        WHEN item_keys.doi IS NOT NULL THEN 'no loaded paper has this DOI'
        WHEN item_keys.kind = 'grant' THEN 'no loaded paper names this grant'
        WHEN item_keys.kind = 'any' AND item_keys.title IS NOT NULL
            THEN 'no loaded paper has this id and title'
        WHEN item_keys.pmid IS NOT NULL THEN 'no loaded paper has this number'
        ELSE 'not a PMID, a DOI or a grant of a loaded paper'
    END AS reason
FROM item_keys
LEFT JOIN best_matches
    ON item_keys.portfolio_id = best_matches.portfolio_id AND item_keys.item = best_matches.item
LEFT JOIN document_topics ON best_matches.doc_id = document_topics.doc_id
WHERE item_keys.identifier IS NULL OR item_keys.identifier = item_keys.item
