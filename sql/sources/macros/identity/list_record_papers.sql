-- The paper that each current record describes, by identifiers alone.

CREATE OR REPLACE TEMP MACRO list_record_papers() AS TABLE (
    SELECT
        record_keys.source_id,
        record_keys.position,
        record_keys.role,
        coalesce(identifier_aliases.paper, record_keys.record_key) AS paper
    FROM list_record_keys() AS record_keys
    LEFT JOIN identifier_aliases
        ON
            record_keys.role = identifier_aliases.role
            AND record_keys.record_key = identifier_aliases.alias
)
