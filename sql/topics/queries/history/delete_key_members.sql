-- Delete the stored papers of obsolete keys.
-- Input relations: obsolete_keys.

DELETE FROM topic_key_members
WHERE topic_key IN (SELECT obsolete_keys.topic_key FROM obsolete_keys)
