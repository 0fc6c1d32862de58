-- The edges of one run: those of `model`, without the held-out reviews if `is_held_out`.
-- Parameters: model, is_held_out.

WITH excluded_reviews AS (
    SELECT doc_id FROM reviews
    WHERE is_held_out AND getvariable('is_held_out')
)

SELECT source, target, weight
FROM edges
WHERE
    model = getvariable('model')
    AND (
        NOT getvariable('is_held_out')
        OR (
            source NOT IN (SELECT excluded_reviews.doc_id FROM excluded_reviews)
            AND target NOT IN (SELECT excluded_reviews.doc_id FROM excluded_reviews)
        )
    )
