-- Delete the topic keys, history, labels and edits when synthetic papers are unloaded.
-- They could never apply to real papers.

DELETE FROM topic_history;
DELETE FROM topic_key_members;
DELETE FROM user_topics;
DELETE FROM topic_edits;
DELETE FROM topic_edit_members;
DELETE FROM topic_edit_baselines;
