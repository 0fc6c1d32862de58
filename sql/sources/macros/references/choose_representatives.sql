-- The variant that represents each block of the relation `keys_table`: the one with the highest
-- authority, and then the most cited. Comparing the others with it alone takes linear time.
-- A block with one work has nothing to match, and one with two loaded papers is ambiguous.

CREATE OR REPLACE TEMP MACRO choose_representatives(keys_table) AS TABLE (
    WITH shared_keys AS (
        SELECT rule, blocking_key
        FROM query_table(keys_table)
        GROUP BY rule, blocking_key
        HAVING min(work_id) != max(work_id)
    )

    SELECT
        variant_keys.rule,
        variant_keys.blocking_key,
        -- One integer is faster to compare than a struct.
        arg_max(
            variant_id, (authority::HUGEINT << 100) + (mention_count::HUGEINT << 64) + variant_id
        ) AS representative_id
    FROM query_table(keys_table) AS variant_keys
    SEMI JOIN shared_keys
        ON
            variant_keys.rule = shared_keys.rule
            AND variant_keys.blocking_key = shared_keys.blocking_key
    GROUP BY variant_keys.rule, variant_keys.blocking_key
    HAVING
        (min(if(authority = 2, work_id, NULL)) != max(if(authority = 2, work_id, NULL))) IS NOT TRUE
)
