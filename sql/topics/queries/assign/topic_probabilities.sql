-- The probability of each candidate topic, by a conditional logit model.
-- benchmarks/assignment_fit.py fits the coefficients.
-- Input relations: topic_features.

WITH scores AS (
    SELECT
        position,
        topic_id,
        list_dot_product(
            predictors, [0.62, 0.6, -0.22, 0.52, 0.67, -0.54, -0.44, -0.34, 0.97, 0.47, 4.93]
        ) AS score
    FROM topic_features
),

odds AS (
    SELECT position, topic_id, score, exp(score - max(score) OVER (PARTITION BY position)) AS odds
    FROM scores
)

SELECT
    position,
    topic_id,
    odds / (sum((odds * 1e12)::BIGINT) OVER (PARTITION BY position) / 1e12) AS probability,
    row_number() OVER (PARTITION BY position ORDER BY score DESC, topic_id ASC) AS topic_rank
FROM odds
