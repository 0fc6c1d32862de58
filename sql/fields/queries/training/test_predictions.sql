-- One model's predictions as rows of field_test_predictions.
-- Parameters: split; sampling.
-- Input relations: predictions (doc_id, model, field, probability).

SELECT
    getvariable('split') AS split,
    getvariable('sampling') AS sampling,
    model, doc_id, field, probability
FROM predictions
