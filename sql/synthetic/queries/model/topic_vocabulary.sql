-- Each topic's name, its discipline's vocabulary, and the seven `terms` of its abstracts.
-- Grain: one row per topic.
-- Input relations: planted_topics, disciplines, specialty_names.

WITH named_topics AS (
    SELECT
        topics.topic,
        topics.topic_hash,
        disciplines.mesh_heading,
        disciplines.words,
        disciplines.contexts,
        coalesce(
            specialty_names.specialty_name, generate_word(topics.specialty + 3000) || ' systems'
        ) AS specialty_name,
        coalesce(
            specialty_names.topic_names[1 + topics.topic - topics.specialty_first_topic],
            generate_word(6000 + 4 * topics.topic) || ' ' || draw_item(words, topic_hash, 3)
        ) AS topic_name
    FROM planted_topics AS topics
    INNER JOIN disciplines ON topics.discipline = disciplines.discipline
    LEFT JOIN specialty_names
        ON
            topics.area = specialty_names.discipline
            AND topics.specialty_index_in_area = specialty_names.index_in_area
)

SELECT
    topic,
    topic_name,
    specialty_name,
    mesh_heading,
    words,
    contexts,
    [
        topic_name,
        draw_item(words, topic_hash, 4),
        specialty_name,
        draw_item(words, topic_hash, 5),
        generate_word(6001 + 4 * topic),
        generate_word(6002 + 4 * topic),
        generate_word(6003 + 4 * topic)
    ] AS terms
FROM named_topics
