-- The top terms, headings, journals, authors, institutions, countries, funders, grants and fields
-- of each topic.
-- Grain: one row per topic, kind and name, at most ten per topic and kind.
-- Parameters: topic.
-- Columns:
--   label: The topic's label.
--   kind: `term`, `mesh`, `journal`, `author`, `institution`, `country`, `funder`, `grant`
--     or `field`.
--   position: Its rank within the topic and kind.
--   name: The term, journal, author and so on.
--   paper_count: Number of the topic's papers with this name.

WITH top_names (topic_id, kind, position, name, paper_count) AS (
    SELECT topic_id, 'term' AS kind, position, term, paper_count FROM topic_terms
    UNION ALL
    SELECT topic_id, 'mesh' AS kind, position, heading, paper_count FROM topic_mesh
    UNION ALL
    SELECT topic_id, 'journal' AS kind, position, journal, paper_count FROM topic_journals
    UNION ALL
    SELECT topic_id, 'author' AS kind, position, author, paper_count FROM topic_authors
    UNION ALL
    SELECT topic_id, 'institution' AS kind, position, institution, paper_count
    FROM topic_institutions
    UNION ALL
    SELECT topic_id, 'country' AS kind, position, country, paper_count FROM topic_countries
    UNION ALL
    SELECT topic_id, 'funder' AS kind, position, funder, paper_count FROM topic_funders
    UNION ALL
    SELECT topic_id, 'grant' AS kind, position, grant_id, paper_count FROM topic_grants
    UNION ALL
    SELECT topic_id, 'field' AS kind, position, field, paper_count FROM topic_fields
)

SELECT
    topics.topic_id,
    topics.level,
    topics.label,
    top_names.kind,
    top_names.position,
    top_names.name,
    top_names.paper_count
FROM top_names
INNER JOIN topics ON top_names.topic_id = topics.topic_id
WHERE is_selected_topic(topics.topic_id)
ORDER BY topics.topic_id, top_names.kind, top_names.position
