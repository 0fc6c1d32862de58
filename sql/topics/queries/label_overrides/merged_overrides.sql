-- The requested overrides merged with the stored ones. error_message is NULL for a valid request. A
-- value equal to the automatic or displayed one is not stored, so an exported table can be edited
-- and imported whole.
-- Parameters: reset (true to remove the topics' overrides).
-- Input relations: requests (source_location, topic, label, hidden, is_escaped).

WITH cleaned AS (
    SELECT
        source_location,
        upper(trim(topic)) AS topic,
        nullif(trim(regexp_replace(label, '[\s\pZ\pC]+', ' ', 'g')), '') AS label,
        hidden,
        is_escaped,
        CASE
            WHEN lower(trim(hidden)) IN ('true', 'yes', 'y', 'x', '1') THEN TRUE
            WHEN lower(trim(hidden)) IN ('false', 'no', 'n', '0') THEN FALSE
        END AS is_hidden
    FROM requests
),

identifiers AS (
    SELECT unnest([topic_key, topic_id::VARCHAR]) AS topic, topic_id, topic_key FROM topic_keys
    UNION ALL
    SELECT topic_key AS topic, NULL AS topic_id, topic_key
    FROM user_topics
    WHERE topic_key NOT IN (SELECT topic_key FROM topic_keys)
),

-- A file's row that repeats what the topic displays changes nothing. The displayed values can be
-- derived: a label can have a disambiguating suffix, and a topic is hidden with its ancestor.
changes AS (
    SELECT
        cleaned.* EXCLUDE (label),
        identifiers.topic_id,
        identifiers.topic_key,
        CASE
            WHEN
                source_location IS NOT NULL
                AND cleaned.label IN (topics.label, escape_spreadsheet_text(topics.label))
                THEN NULL
            WHEN is_escaped THEN unescape_spreadsheet_text(cleaned.label)
            ELSE cleaned.label
        END AS new_label,
        CASE
            WHEN source_location IS NULL OR cleaned.is_hidden IS DISTINCT FROM topics.is_hidden
                THEN cleaned.is_hidden
        END AS new_is_hidden
    FROM cleaned
    LEFT JOIN identifiers ON cleaned.topic = identifiers.topic
    LEFT JOIN topics ON identifiers.topic_id = topics.topic_id
),

merged AS (
    SELECT
        changes.source_location,
        changes.topic,
        changes.hidden,
        changes.is_hidden AS parsed_hidden,
        changes.topic_key,
        CASE
            WHEN getvariable('reset') OR changes.new_label = topic_labels.label THEN NULL
            ELSE coalesce(changes.new_label, user_topics.label)
        END AS label,
        NOT getvariable('reset') AND coalesce(changes.new_is_hidden, user_topics.is_hidden, FALSE)
            AS is_hidden
    FROM changes
    LEFT JOIN topic_labels ON changes.topic_id = topic_labels.topic_id
    LEFT JOIN user_topics ON changes.topic_key = user_topics.topic_key
),

other_labels AS (
    SELECT lower(label) AS label
    FROM user_topics
    WHERE
        topic_key NOT IN (
            SELECT topic_key FROM merged
            WHERE topic_key IS NOT NULL
        )
        AND topic_key IN (SELECT topic_key FROM topic_keys)
)

SELECT
    source_location,
    topic_key,
    label,
    is_hidden,
    CASE
        WHEN topic IS NULL THEN 'the row names no topic'
        WHEN topic_key IS NULL THEN 'the map has no topic with the number or key ' || topic
        WHEN count(*) OVER (PARTITION BY topic_key) > 1 THEN 'topic ' || topic || ' is given twice'
        WHEN length(label) > 120 THEN 'a label may have at most 120 characters'
        WHEN trim(hidden) != '' AND parsed_hidden IS NULL
            THEN 'hidden must be yes or no, not ' || hidden
        WHEN
            count(label) OVER (PARTITION BY lower(label)) > 1
            OR lower(label) IN (SELECT label FROM other_labels)
            THEN 'another topic also has the label ' || label
    END AS error_message
FROM merged
ORDER BY source_location
