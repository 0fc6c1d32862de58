-- Each model's accuracy against the journal-level fields of the test papers, micro-averaged over
-- labels. A paper without a prediction counts as a false negative. A perfect score is not the goal:
-- it would only reproduce the journal's fields.
-- Grain: one row per model, sampling and split, for the fold in the setting field_fold.
-- Public: Fields of Research
-- Columns:
--   model: title, abstract, keywords, mesh, journal, vote or best; vote_content and best_content
--     exclude the journal name.
--   sampling: `random` or `stratified`; `all` for best and best_content, which use all examples.
--   f1: Harmonic mean of precision and recall, from 0 to 1.
--   precision: Fraction of the assigned fields that are correct; NULL if none was assigned.
--   recall: Fraction of the true fields that were assigned.
--   specialist_f1: F1 without the papers of multidisciplinary journals, whose label `best` never
--     assigns; NULL if no paper remains.
--   training_count: Number of papers in the training sample.
--   test_count: Number of papers in the test set.
--   is_trained: False if the model assigns under 5% as many fields as the test papers have: its
--     sample was too small to learn from, and its score says nothing about the method.

WITH sample_sizes AS (
    SELECT split, sampling, count(*) AS paper_count
    FROM field_samples
    GROUP BY split, sampling
)

SELECT
    outcomes.model,
    outcomes.sampling,
    outcomes.split,
    2 * sum(hit_count) / sum(true_count + given_count) AS f1,
    sum(hit_count) / nullif(sum(given_count), 0) AS precision,
    sum(hit_count) / sum(true_count) AS recall,
    2 * sum(hit_count) FILTER (WHERE is_specialist)
    / sum(true_count + given_count) FILTER (WHERE is_specialist) AS specialist_f1,
    training.paper_count AS training_count,
    test.paper_count AS test_count,
    sum(given_count) >= 0.05 * sum(true_count) AS is_trained
FROM field_outcomes AS outcomes
INNER JOIN sample_sizes AS training
    ON outcomes.split = training.split AND outcomes.sampling = training.sampling
INNER JOIN sample_sizes AS test ON outcomes.split = test.split AND test.sampling = 'test'
GROUP BY outcomes.model, outcomes.sampling, outcomes.split, training_count, test_count
ORDER BY outcomes.split, outcomes.sampling, outcomes.model
