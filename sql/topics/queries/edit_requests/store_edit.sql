-- Store one edit of the topics `topic_ids`, with their papers and the papers of the whole map.
-- Parameters: action, topic_ids.
-- Input relations: split_parts (doc_id, part_number; empty unless the action is a split).

CREATE OR REPLACE TEMP TABLE mapped_papers AS
SELECT
    title_keys.doc_id,
    title_keys.title_key,
    bit_xor(hash_text(concat(title_keys.doc_id, ':', title_keys.title_key))) OVER ()
        AS baseline_id
FROM map_memberships
INNER JOIN title_keys ON map_memberships.doc_id = title_keys.doc_id
WHERE map_memberships.level = 1;

INSERT INTO topic_edit_baselines
SELECT baseline_id, doc_id, title_key
FROM mapped_papers
WHERE baseline_id NOT IN (SELECT topic_edits.baseline_id FROM topic_edits);

INSERT INTO topic_edits BY NAME
SELECT
    (SELECT coalesce(max(edit_id), 0) + 1 FROM topic_edits) AS edit_id,
    getvariable('action') AS action,
    min(level) AS level,
    list(topic_id ORDER BY topic_id) AS topic_ids,
    list(topic_key ORDER BY topic_id) AS topic_keys,
    list(label ORDER BY topic_id) AS labels,
    coalesce((SELECT max(part_number) FROM split_parts), (getvariable('action') = 'merge')::INTEGER)
        AS part_count,
    sum(size) AS paper_count,
    (SELECT min(baseline_id) FROM mapped_papers) AS baseline_id
FROM topics
WHERE list_contains(getvariable('topic_ids'), topic_id);

INSERT INTO topic_edit_members BY NAME
SELECT
    (SELECT max(edit_id) FROM topic_edits) AS edit_id,
    coalesce(split_parts.part_number, 1) AS part_number,
    title_keys.doc_id,
    title_keys.title_key
FROM topic_members
INNER JOIN title_keys ON topic_members.doc_id = title_keys.doc_id
LEFT JOIN split_parts ON topic_members.doc_id = split_parts.doc_id
WHERE list_contains(getvariable('topic_ids'), topic_members.topic_id);

DROP TABLE mapped_papers
