-- Paper and topic totals, and the two levels that the map shows.
-- Grain: one row.
-- The drawn level provides the circles; it is level 1 if every topic is hidden. The overview level
-- provides the colours.

CREATE OR REPLACE TEMP MACRO summarize_topic_map() AS TABLE
    WITH document_totals AS (
        SELECT min(year) AS first_year, max(year) AS last_year, count(*) AS paper_count
        FROM documents
        WHERE doc_id IN (SELECT reported_documents.doc_id FROM reported_documents)
    ),

    topic_totals AS (
        SELECT
            count(*) AS topic_count,
            coalesce(sum(size), 0) AS assigned_count,
            sum(funded_count) AS funded_count,
            quantile_disc(size, 0.5) AS median_size,
            count(*) FILTER (WHERE is_hidden) AS hidden_count,
            sum(size) FILTER (WHERE is_hidden) AS hidden_paper_count
        FROM topics
        INNER JOIN topic_profiles ON topics.topic_id = topic_profiles.topic_id
        WHERE level = 1
    ),

    drawn_level AS (
        SELECT coalesce(min(level), 1) AS drawn_level
        FROM topics
        INNER JOIN page_topics ON topics.topic_id = page_topics.topic_id
        WHERE is_drawn
    ),

    level_names AS (
        SELECT
            min(noun) FILTER (WHERE level = drawn_level) AS drawn_noun,
            min(level) FILTER (WHERE is_overview) AS group_level,
            arg_min(noun, level) FILTER (WHERE is_overview) AS group_noun,
            min(topic_count) FILTER (WHERE is_overview) AS group_count,
            list(noun ORDER BY level) AS nouns,
            group_level > min(drawn_level) AS has_groups
        FROM topic_levels
        CROSS JOIN drawn_level
    )

    SELECT document_totals.*, topic_totals.*, level_names.*
    FROM document_totals
    CROSS JOIN topic_totals
    CROSS JOIN level_names
