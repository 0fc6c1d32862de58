-- The ten names of `selected_entity` with the most papers in each topic, at every level. A name
-- must occur in at least two papers.

CREATE OR REPLACE TEMP MACRO rank_topic_entities(selected_entity) AS TABLE (
    SELECT
        topic_members.topic_id,
        row_number() OVER (
            PARTITION BY topic_members.topic_id
            ORDER BY count(*) DESC, exact_sum(entities.weight) DESC, entities.name ASC
        ) AS position,
        entities.name,
        count(*) AS paper_count,
        exact_sum(entities.weight) AS fractional_count
    FROM document_entities AS entities
    INNER JOIN topic_members ON entities.doc_id = topic_members.doc_id
    WHERE entities.entity = selected_entity
    GROUP BY topic_members.topic_id, entities.name
    HAVING count(*) >= 2
    QUALIFY position <= 10
    ORDER BY topic_members.topic_id, position
)
