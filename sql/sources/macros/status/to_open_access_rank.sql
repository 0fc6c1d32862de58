-- The position in list_open_access_statuses of the most open status that `raw_value` names; NULL if
-- it names none.

CREATE OR REPLACE TEMP MACRO to_open_access_rank(raw_value) AS
CASE
    WHEN raw_value IS NULL THEN NULL
    WHEN raw_value ILIKE '%diamond%' THEN 1
    -- Scopus calls hybrid journals "Hybrid Gold".
    WHEN raw_value ILIKE '%hybrid%' THEN 3
    WHEN raw_value ILIKE '%gold%' THEN 2
    WHEN raw_value ILIKE '%bronze%' THEN 4
    WHEN raw_value ILIKE '%green%' THEN 5
    WHEN regexp_matches(raw_value, '(?i)^(closed|false|no|not .*|0)$') THEN 7
    WHEN regexp_matches(raw_value, '(?i)\b(open|oa|true|yes|free|1)\b') THEN 6
END
