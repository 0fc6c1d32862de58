-- The edits that each name refers to. error_message is NULL if there are any.
-- Grain: one row per name.
-- Parameters: names.
-- A name is, in order of precedence: an edit, such as E3; the id or key of a current topic, for the
-- edits that made it; or the key or id that a topic had before it was edited, for its last edit.

WITH requests AS (
    SELECT DISTINCT upper(trim(unnest(getvariable('names')::VARCHAR[]))) AS name
),

identifiers AS (
    SELECT 'E' || edit_id AS name, 1 AS precedence, edit_id FROM topic_edits
    UNION ALL
    SELECT unnest([topic_key, topics.topic_id::VARCHAR]) AS name, 2 AS precedence, edit_id
    FROM edit_results
    INNER JOIN topics ON edit_results.topic_id = topics.topic_id
    UNION ALL
    SELECT unnest(topic_keys || topic_ids::VARCHAR[]) AS name, 3 AS precedence, edit_id
    FROM topic_edits
),

matches AS (
    SELECT
        name,
        CASE WHEN precedence = 3 THEN [max(edit_id)] ELSE list(edit_id) END AS edit_ids
    FROM identifiers
    GROUP BY name, precedence
    QUALIFY precedence = min(precedence) OVER (PARTITION BY name)
)

SELECT
    matches.edit_ids,
    CASE
        WHEN matches.name IS NULL
            THEN requests.name || ' is neither an edit nor an edited topic; `curate` lists them'
    END AS error_message
FROM requests
LEFT JOIN matches ON requests.name = matches.name
ORDER BY requests.name
