-- Clean a batch of related-article scores.
-- Input relations: batch.

WITH parsed_rows AS (
    SELECT
        source_id,
        line,
        id_space,
        to_paper_key(paper) AS paper,
        to_paper_key(neighbor) AS neighbor,
        clean_number(score) AS score,
        CASE
            WHEN clean_number(batch.score) IS NULL AND clean_text(batch.score::VARCHAR) IS NOT NULL
                THEN format(
                    'the score "{}" is not a valid number; write it with a decimal point and no '
                    || 'thousands separator', left(batch.score::VARCHAR, 60)
                )
            ELSE coalesce(
                describe_id_corruption(batch.paper), describe_id_corruption(batch.neighbor)
            )
        END AS error_message
    FROM batch
)

SELECT
    *,
    CASE
        WHEN paper IS NULL THEN 'no id'
        WHEN neighbor IS NULL THEN 'no related paper'
        WHEN paper = neighbor THEN 'self link'
        WHEN score IS NULL THEN 'no score'
        WHEN score <= 0 THEN 'score of zero or less'
    END AS skip_reason,
    NULL::VARCHAR AS warning
FROM parsed_rows
