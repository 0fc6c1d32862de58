-- The title of each paper of a stable key, so that an unrelated corpus with the same ids inherits
-- no label. Only explicit ids can collide: the others are hashes.

ALTER TABLE topic_key_members ADD COLUMN title_key UBIGINT;

CREATE OR REPLACE TEMP TABLE migrated_key_members AS
WITH titles AS (
    SELECT explicit_id, min(hash_title(title, abstract)) AS title_key
    FROM source_records
    WHERE role = 'study'
    GROUP BY explicit_id
    HAVING count(DISTINCT hash_title(title, abstract)) = 1
)

SELECT members.topic_key, members.level, members.doc_id, titles.title_key
FROM topic_key_members AS members
LEFT JOIN titles ON members.doc_id = titles.explicit_id;

DELETE FROM topic_key_members;
INSERT INTO topic_key_members FROM migrated_key_members;
DROP TABLE migrated_key_members;
