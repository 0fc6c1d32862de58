-- The paper that each DOI, OpenAlex id and vendor id resolves to by identifiers alone.
-- Grain: one row per role and alias that is not itself the paper's key.
-- A DOI that several ids share resolves to the lowest id; those papers are not merged.
-- Columns:
--   alias: The identifier as a negative number.

WITH records AS NOT MATERIALIZED (
    SELECT role, explicit_id, doi_key, database_key FROM list_record_keys()
),

works AS (
    SELECT role, database_key, min(explicit_id) AS explicit_id, min(doi_key) AS doi_key
    FROM records
    WHERE database_key IS NOT NULL
    GROUP BY role, database_key
),

dois AS (
    SELECT
        records.role,
        records.doi_key,
        coalesce(min(records.explicit_id), min(works.explicit_id), min(works.doi_key)) AS paper
    FROM records
    LEFT JOIN works ON records.role = works.role AND records.database_key = works.database_key
    WHERE records.doi_key IS NOT NULL
    GROUP BY records.role, records.doi_key
)

SELECT role, doi_key AS alias, paper
FROM dois
WHERE paper != doi_key
UNION ALL
SELECT works.role, works.database_key AS alias, coalesce(works.explicit_id, dois.paper) AS paper
FROM works
LEFT JOIN dois ON works.role = dois.role AND works.doi_key = dois.doi_key
WHERE coalesce(works.explicit_id, dois.paper) IS NOT NULL
