-- The topics that topics.html lists, with their overview, profile and indicator columns.
-- Grain: one row per row of page_topics.

CREATE OR REPLACE TEMP MACRO list_page_topics() AS TABLE
    SELECT
        topic_overview.*, -- noqa: AM04
        topic_profiles.* EXCLUDE (topic_id, share, median_year), -- noqa: AM04
        topic_indicators.* EXCLUDE (topic_id), -- noqa: AM04
        page_topics.has_card,
        page_topics.is_drawn
    FROM page_topics
    INNER JOIN topic_overview ON page_topics.topic_id = topic_overview.topic_id
    INNER JOIN topic_indicators ON page_topics.topic_id = topic_indicators.topic_id
    INNER JOIN topic_profiles ON page_topics.topic_id = topic_profiles.topic_id
