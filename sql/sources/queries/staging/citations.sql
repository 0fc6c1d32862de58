-- Clean a batch of citations.
-- Input relations: batch.

WITH parsed_rows AS (
    SELECT
        source_id,
        line,
        id_space,
        to_paper_key(citing) AS citing,
        to_paper_key(cited) AS cited,
        CASE WHEN typeof(batch.cited) != 'BIGINT' THEN batch.cited::VARCHAR END AS cited_identifier,
        coalesce(describe_id_corruption(batch.citing), describe_id_corruption(batch.cited))
            AS error_message
    FROM batch
)

SELECT
    *,
    CASE
        WHEN citing IS NULL OR cited IS NULL THEN 'an id is missing'
        WHEN citing = cited THEN 'self-citation'
    END AS skip_reason,
    NULL::VARCHAR AS warning
FROM parsed_rows
