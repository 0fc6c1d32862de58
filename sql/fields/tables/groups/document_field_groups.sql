-- The most probable four-digit group of each paper. It is predicted independently of the paper's
-- fields, so it can lie outside them.
-- Grain: one row per paper with a group of probability 0.3 or more.
-- Public: Fields of Research
-- Columns:
--   probability: The probability that such a paper appears in a journal of the group.

SELECT doc_id, field_group, field_group_code, probability
FROM assign_field_groups('documents', 'field_group_predictions')
ORDER BY doc_id
