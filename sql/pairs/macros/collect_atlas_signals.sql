-- The atlas pairs in the current partition, with their five signals.
-- Input relations: `pairs`, from compute_pair_components; `neighbors`, from select_atlas_neighbors.

CREATE OR REPLACE TEMP MACRO collect_atlas_signals(pairs, neighbors) AS TABLE (
    WITH evidence AS (
        SELECT
            source, target,
            is_direct::INTEGER AS direct,
            CASE WHEN text_rank <= get_atlas_constant('neighbor_count') THEN text_weight END AS text
        FROM query_table(pairs)
        WHERE
            is_in_partition(source)
            AND (is_direct OR text_rank <= get_atlas_constant('neighbor_count'))
        UNION ALL BY NAME
        SELECT
            source, target,
            CASE WHEN is_coupling THEN strength END AS coupling,
            CASE WHEN NOT is_coupling THEN strength END AS cocitation,
            agreement
        FROM query_table(neighbors)
        WHERE is_in_partition(source)
    )

    SELECT source, target, direct, coupling, cocitation, text, agreement
    FROM merge_atlas_signals('evidence')
    ORDER BY source, target
)
