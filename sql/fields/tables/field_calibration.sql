-- Predicted probability of `best` against observed frequency, on the test papers outside
-- multidisciplinary journals.
-- Grain: one row per split, model and probability bin of width 0.1, from 0.1 up.
-- Public: Fields of Research
-- Columns:
--   model: best or best_content.
--   tenth: The bin: 1 for probabilities from 0.1 to 0.2, and so on.
--   prediction_count: Number of predictions in the bin.
--   probability: Their mean probability.
--   hit_fraction: Fraction of them whose field is a field of the paper's journal.

SELECT
    split,
    model,
    least(floor(10 * predictions.probability), 9)::INTEGER AS tenth,
    count(*) AS prediction_count,
    avg(predictions.probability::DECIMAL(7, 6)) AS probability,
    avg(list_contains(field_examples.fields, predictions.field)::INTEGER) AS hit_fraction
FROM field_test_predictions AS predictions
INNER JOIN field_examples ON predictions.doc_id = field_examples.doc_id
WHERE
    sampling = 'all'
    AND predictions.probability >= 0.1
    AND field_examples.fields <> ['Multidisciplinary']
GROUP BY ALL
ORDER BY ALL
