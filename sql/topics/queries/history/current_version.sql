-- The checksum and version number (`edition`) of the current map. is_new is true if topic_history
-- does not have that version yet.

WITH current_map AS (
    SELECT
        concat(count(*), ':', bit_xor(
            hash_text(concat_ws(':', topic_id, title_keys.doc_id, title_key))
        )) AS map_digest
    FROM topic_members
    INNER JOIN title_keys ON topic_members.doc_id = title_keys.doc_id
),

latest AS (
    SELECT coalesce(max(edition), 0) AS edition, arg_max(map_digest, edition) AS map_digest
    FROM topic_history
)

SELECT
    current_map.map_digest,
    coalesce(current_map.map_digest != latest.map_digest, TRUE) AS is_new,
    latest.edition + is_new::INTEGER AS edition
FROM current_map
CROSS JOIN latest
