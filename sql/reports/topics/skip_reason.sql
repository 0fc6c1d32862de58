-- The reason why topics.html is not written.
-- Grain: one row; none if there is a map.
-- Parameters: topic_map.

SELECT
    CASE
        WHEN NOT getvariable('topic_map') THEN 'the setting topic_map is false.'
        WHEN EXISTS (SELECT 1 FROM edited_documents)
            THEN 'every topic is excluded; `curate` lists the edits.'
        WHEN (SELECT count(custom_kind) FROM map_model) > 0
            THEN 'the file of the map''s model covers none of the papers.'
        ELSE 'no topics were found: the papers share too few words and citations.'
    END AS reason
WHERE NOT EXISTS (SELECT 1 FROM topics)
