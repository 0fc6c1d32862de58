-- The rows of field_open_access with the measure that the fields report shows: the open-access
-- fraction or, if under 10 papers have a known status, its lower bound, rounded down to a percent.
-- `base_count` is the denominator. A rate needs 10 papers, and a lower bound needs an open paper in
-- the corpus.

CREATE OR REPLACE TEMP MACRO select_open_access_rates() AS TABLE (
    WITH corpus AS (
        SELECT open_access_count < 10 AS is_lower_bound, free_count > 0 AS has_open_papers
        FROM field_open_access
        WHERE field IS NULL AND year IS NULL
    )

    SELECT
        field,
        year,
        paper_count,
        is_lower_bound,
        CASE WHEN is_lower_bound THEN paper_count ELSE open_access_count END AS base_count,
        CASE
            WHEN is_lower_bound THEN (100 * free_count // paper_count) / 100
            ELSE open_access_fraction
        END AS rate,
        CASE WHEN NOT is_lower_bound THEN open_access_low END AS low,
        CASE WHEN NOT is_lower_bound THEN open_access_high END AS high
    FROM field_open_access
    CROSS JOIN corpus
    WHERE base_count >= 10 AND (has_open_papers OR NOT is_lower_bound)
)
