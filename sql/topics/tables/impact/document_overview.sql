-- Each paper with its topics, field and citation impact. Start here.
-- Grain: one row per paper in documents.
-- Stored as: view
-- Public: Papers
-- Extends: documents
-- Columns:
--   topic_id: Its level-1 topic; NULL if it has none.
--   topic_label: That topic's label.
--   theme_id: Its level-2 topic; NULL if the map has fewer than three levels.
--   theme_label: That theme's label.
--   area_id: Its top-level topic.
--   area_label: That area's label.
--   no_topic_reason: Why it has no topic.
--   field: Its most probable Field of Research.
--   field_group: Its most probable four-digit group, such as Dentistry; NULL if none is probable.
--   normalized_citation_score: As in document_impact; 1 is average for its topic, year and type.
--   top10_fraction: As in document_impact.

SELECT
    documents.*, -- noqa: AM04
    topics.topic_id,
    topics.label AS topic_label,
    themes.topic_id AS theme_id,
    themes.label AS theme_label,
    areas.topic_id AS area_id,
    areas.label AS area_label,
    document_topics.reason AS no_topic_reason,
    document_fields.field,
    document_field_groups.field_group,
    document_impact.normalized_citation_score,
    document_impact.top10_fraction
FROM documents
LEFT JOIN document_topics ON documents.doc_id = document_topics.doc_id
LEFT JOIN topics ON document_topics.topic_id = topics.topic_id
LEFT JOIN topics AS themes ON topics.parent_id = themes.topic_id AND themes.parent_id IS NOT NULL
LEFT JOIN topics AS areas ON topics.area_id = areas.topic_id
LEFT JOIN document_fields
    ON
        documents.doc_id = document_fields.doc_id
        AND document_fields.method = 'best'
        AND document_fields.position = 1
LEFT JOIN document_field_groups ON documents.doc_id = document_field_groups.doc_id
LEFT JOIN document_impact ON documents.doc_id = document_impact.doc_id
