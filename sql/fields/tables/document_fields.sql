-- The Fields of Research of each paper. Method `best` assigns at least one field to every paper
-- with text, never assigns Multidisciplinary, and ignores the name of a general journal. Method
-- `vote` is Jeangirard's and leaves some papers without a field.
-- Grain: one row per paper, method and field. For one field per paper, filter on position = 1.
-- Public: Fields of Research
-- Columns:
--   method: `best` or `vote`.
--   position: 1 for the most probable field. Fields tied in a vote are in alphabetical order.
--   probability: For `best`, the probability that such a paper appears in a journal of the field.
--     A journal has up to three fields, so probabilities need not sum to 1.
--   votes: For `vote`, the weighted vote count of the field.

SELECT doc_id, field, method, position, probability, votes
FROM assign_fields('documents', 'field_predictions')
ORDER BY doc_id, method, position
