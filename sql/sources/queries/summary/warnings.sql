-- Warnings about links to papers that are not loaded, unusable references and affiliations.

WITH link_ends AS (
    SELECT source_id, citing AS paper FROM source_citations
    UNION ALL
    SELECT source_id, paper FROM source_scores
    UNION ALL
    SELECT source_id, paper FROM source_grant_links
),

link_counts AS (
    SELECT source_id, paper, count(*) AS link_count FROM link_ends
    GROUP BY source_id, paper
),

unmatched_links AS (
    SELECT sum(link_count)::BIGINT AS link_count, min(sources.name) AS name
    FROM link_counts
    INNER JOIN sources ON link_counts.source_id = sources.source_id
    ANTI JOIN documents ON link_counts.paper = documents.doc_id
    ANTI JOIN aliases ON link_counts.paper = aliases.alias
)

SELECT
    format(
        'Links to papers that are not loaded: {:,}, for example in {}. They are stored, and apply '
        || 'if those papers are loaded later.',
        link_count, name
    ) AS warning
FROM unmatched_links
WHERE link_count > 0
UNION ALL
SELECT
    format(
        'Ignored references that have too little to identify a work: {:,} of {:,}. They have no '
        || 'value of cited in the table reference_matches.',
        (sum(mention_count) FILTER (WHERE cited IS NULL))::BIGINT, sum(mention_count)::BIGINT
    ) AS warning
FROM reference_matches
HAVING count(*) > count(cited)
UNION ALL
SELECT
    format(
        'Affiliations with no recognized country: {:,}; with no recognized institution: {:,}. The '
        || 'table unparsed_affiliations lists them.',
        count(*) FILTER (WHERE lacks_country), count(*) FILTER (WHERE lacks_institution)
    ) AS warning
FROM unparsed_affiliations
HAVING count(*) > 0
