-- The leading terms, people, organisations and journals of each topic that has a card.
-- Grain: one row per topic and kind of name.
-- `covered_count` is the number of the topic's papers that have any name of that kind. It is NULL
-- for the kinds that describe the subject.

CREATE OR REPLACE TEMP MACRO list_topic_names() AS TABLE
    WITH name_sections AS (
        SELECT *
        FROM (
            VALUES
                ('term', 1, 10), ('author', 2, 5), ('institution', 3, 3), ('country', 4, 4),
                ('funder', 5, 3), ('grant', 6, 3), ('journal', 7, 3), ('mesh', 8, 5),
                ('field', 9, 3)
        ) AS sections (kind, section_index, max_count)
    ),

    names AS (
        SELECT 'term' AS kind, topic_id, position, term AS name, paper_count FROM topic_terms
        UNION ALL
        SELECT 'mesh' AS kind, topic_id, position, heading AS name, paper_count FROM topic_mesh
        UNION ALL
        SELECT 'field' AS kind, topic_id, position, field AS name, paper_count FROM topic_fields
        UNION ALL
        SELECT 'journal' AS kind, topic_id, position, journal AS name, paper_count
        FROM topic_journals
        UNION ALL
        SELECT 'author' AS kind, topic_id, position, author AS name, paper_count FROM topic_authors
        UNION ALL
        SELECT 'institution' AS kind, topic_id, position, institution AS name, paper_count
        FROM topic_institutions
        UNION ALL
        SELECT 'country' AS kind, topic_id, position, country_names.name, paper_count
        FROM topic_countries
        INNER JOIN country_names ON topic_countries.country = country_names.country
        UNION ALL
        SELECT 'funder' AS kind, topic_id, position, funder AS name, paper_count FROM topic_funders
        UNION ALL
        SELECT 'grant' AS kind, topic_id, position, grant_id AS name, paper_count FROM topic_grants
    ),

    covered_papers AS (
        SELECT doc_id, entity AS kind FROM document_entities
        UNION
        SELECT doc_id, 'author' AS kind FROM document_authors
        UNION
        SELECT doc_id, 'grant' AS kind FROM grant_links
    ),

    coverage AS (
        SELECT topic_members.topic_id, covered_papers.kind, count(*) AS covered_count
        FROM covered_papers
        INNER JOIN topic_members ON covered_papers.doc_id = topic_members.doc_id
        GROUP BY topic_members.topic_id, covered_papers.kind
    )

    SELECT
        names.topic_id,
        names.kind,
        name_sections.section_index,
        coverage.covered_count,
        list({ 'name': name, 'paper_count': paper_count } ORDER BY position) AS entries
    FROM names
    INNER JOIN name_sections ON names.kind = name_sections.kind
    INNER JOIN page_topics ON names.topic_id = page_topics.topic_id
    LEFT JOIN coverage ON names.topic_id = coverage.topic_id AND names.kind = coverage.kind
    WHERE page_topics.has_card AND position <= max_count
    GROUP BY names.topic_id, names.kind, name_sections.section_index, coverage.covered_count
