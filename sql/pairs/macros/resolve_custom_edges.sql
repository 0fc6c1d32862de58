-- The pairs of `papers` in each custom edge list, with source < target. Duplicates are summed.

CREATE OR REPLACE TEMP MACRO resolve_custom_edges(papers) AS TABLE (
    WITH resolved_edges AS (
        SELECT
            custom_edges.model,
            coalesce(source_alias.doc_id, custom_edges.source) AS source,
            coalesce(target_alias.doc_id, custom_edges.target) AS target,
            custom_edges.weight
        FROM custom_edges
        LEFT JOIN aliases AS source_alias
            ON custom_edges.source = source_alias.alias AND source_alias.role = 'study'
        LEFT JOIN aliases AS target_alias
            ON custom_edges.target = target_alias.alias AND target_alias.role = 'study'
    )

    SELECT
        model,
        least(resolved_edges.source, resolved_edges.target) AS source,
        greatest(resolved_edges.source, resolved_edges.target) AS target,
        sum(weight ORDER BY weight) AS weight
    FROM resolved_edges
    WHERE
        source != target
        AND source IN (SELECT members.doc_id FROM query_table(papers) AS members)
        AND target IN (SELECT members.doc_id FROM query_table(papers) AS members)
    GROUP BY ALL
)
