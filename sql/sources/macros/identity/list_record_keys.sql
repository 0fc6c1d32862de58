-- The identifiers of each current record. `database_key` is its OpenAlex or vendor id, and
-- `record_key` the identifier with the highest precedence.
-- Two identifiers are too coarse for some records, and do not apply to those: a key of the text
-- that records with different authors or journals share, and a DOI that one database gives to
-- different titles, such as the abstracts in a supplement.

CREATE OR REPLACE TEMP MACRO list_record_keys() AS TABLE (
    WITH shared_text_keys AS (
        SELECT role, explicit_id
        FROM source_records
        WHERE text_key IS NOT NULL
        GROUP BY role, explicit_id
        HAVING min(text_key) != max(text_key)
    ),

    shared_dois_by_database AS (
        SELECT role, doi_key
        FROM source_records
        WHERE vendor_key IS NOT NULL AND doi_key IS NOT NULL
        GROUP BY role, doi_key, split_part(vendor_id, ':', 1)
        HAVING
            min(vendor_key) != max(vendor_key)
            AND count(DISTINCT to_match_key(title[:40])[:12]) > 1
    ),

    shared_dois AS (
        SELECT DISTINCT role, doi_key FROM shared_dois_by_database
    ),

    record_keys AS (
        SELECT
            loaded.source_id,
            loaded.position,
            loaded.role,
            if(shared_text_keys.explicit_id IS NULL, loaded.explicit_id, loaded.text_key)
                AS explicit_id,
            coalesce(loaded.openalex_key, loaded.vendor_key) AS database_key,
            if(shared_dois.doi_key IS NULL OR database_key IS NULL, loaded.doi_key, NULL) AS doi_key
        FROM source_records AS loaded
        ANTI JOIN superseded_records AS superseded
            ON loaded.source_id = superseded.source_id AND loaded.position = superseded.position
        LEFT JOIN shared_text_keys
            ON
                loaded.role = shared_text_keys.role
                AND loaded.explicit_id = shared_text_keys.explicit_id
        LEFT JOIN shared_dois
            ON loaded.role = shared_dois.role AND loaded.doi_key = shared_dois.doi_key
    )

    SELECT *, coalesce(explicit_id, database_key, doi_key) AS record_key FROM record_keys
)
