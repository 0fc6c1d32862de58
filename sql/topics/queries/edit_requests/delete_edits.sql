-- Delete edits and the papers stored for them.
-- Input relations: resets (edit_ids).

DELETE FROM topic_edits
WHERE edit_id IN (SELECT unnest(resets.edit_ids) FROM resets);

DELETE FROM topic_edit_members
WHERE edit_id NOT IN (SELECT topic_edits.edit_id FROM topic_edits);

DELETE FROM topic_edit_baselines
WHERE baseline_id NOT IN (SELECT topic_edits.baseline_id FROM topic_edits)
