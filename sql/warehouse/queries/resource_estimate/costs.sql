-- Estimated time, disk space and memory of the expensive steps that are stale.
-- Grain: one row.
-- Parameters: stale_tables; the settings study, topic_map, skip_models, map_model and block_pairs.
-- The rates in step_costs are per unit, measured on generated corpora with two cores. Stored bytes
-- accumulate over steps. Spilled bytes and Python's memory (outside DuckDB) are peaks of one step.

WITH sampled_documents AS (
    SELECT coalesce(strlen(title), 0) + coalesce(strlen(abstract), 0) AS text_length
    FROM documents
    WHERE hash(doc_id) % 50 = 0
),

sizes AS (
    SELECT
        (SELECT count(*) FROM selected_documents) AS paper_count,
        (
            SELECT count(*) FROM citations
            WHERE citing IN (SELECT selected_documents.doc_id FROM selected_documents)
        ) AS citation_count,
        (SELECT count(*) FROM corpus_candidates) AS candidate_count,
        (SELECT coalesce(avg(text_length), 0) / 15 FROM sampled_documents) AS terms_per_paper,
        (SELECT seed_count FROM seed_counts) AS seed_count,
        getvariable('topic_map')::INTEGER AS has_map,
        getvariable('study')::INTEGER AS has_study,
        (NOT list_contains(getvariable('skip_models')::VARCHAR[], 'atlas'))::INTEGER AS has_atlas,
        (getvariable('map_model') = 'atlas')::INTEGER AS maps_atlas,
        needs_terms::INTEGER AS has_terms,
        (getvariable('topic_map') OR is_shared)::INTEGER AS searches_all,
        (NOT (is_loaded OR is_shared))::INTEGER AS searches_candidates
    FROM score_origin
),

clustered_models AS (
    SELECT 'study_node_clusters' AS step, known_models.model, sizes.candidate_count AS node_count
    FROM known_models CROSS JOIN sizes
    WHERE
        sizes.candidate_count > 0
        AND NOT list_contains(getvariable('skip_models')::VARCHAR[], known_models.model)
    UNION ALL
    SELECT 'map_node_clusters' AS step, getvariable('map_model') AS model, paper_count AS node_count
    FROM sizes
    WHERE getvariable('topic_map')
),

-- pair_count is approximate, so a graph near block_pairs is counted both whole and in blocks.
graphs AS (
    SELECT
        clustered_models.step, clustered_models.node_count, sizes.seed_count,
        CASE models.citation_source WHEN 'direct' THEN 0.55 WHEN 'extended' THEN 1 ELSE 0 END
        * sizes.citation_count
        + (0.85 * models.top_k + 26 * (models.weighting = 'atlas')::INTEGER)
        * clustered_models.node_count AS pair_count
    FROM clustered_models
    INNER JOIN known_models AS models ON clustered_models.model = models.model
    CROSS JOIN sizes
),

step_costs (step, unit_count, microseconds, stored_bytes, spilled_bytes, python_bytes) AS (
    SELECT 'term_counts', has_terms * paper_count * terms_per_paper, 1.2, 8, 0, 0 FROM sizes
    UNION ALL
    SELECT step, unit_count, 500, 300, 1000 + 8 * terms_per_paper, 800
    FROM sizes
    CROSS JOIN (
        VALUES
            ('map_neighbors', searches_all * paper_count),
            ('study_neighbors', searches_candidates * candidate_count)
    ) AS searches (step, unit_count)
    UNION ALL
    SELECT 'pairs', has_study * citation_count + 20 * candidate_count, 1.6, 22, 0, 0 FROM sizes
    UNION ALL
    SELECT 'map_pairs', has_map * (citation_count + 20 * paper_count), 1.3, 25, 0, 0 FROM sizes
    UNION ALL
    SELECT 'atlas_pairs', has_study * has_atlas * citation_count, 12, 50, 0, 0 FROM sizes
    UNION ALL
    SELECT 'map_atlas_pairs', has_map * maps_atlas * citation_count, 12, 50, 0, 0 FROM sizes
    UNION ALL
    SELECT step, node_count, 65 * seed_count, 0, 0, 750 FROM graphs
    WHERE pair_count > getvariable('block_pairs')
    UNION ALL
    SELECT step, least(pair_count, getvariable('block_pairs')), 0, 0, 0, 185 FROM graphs
    WHERE pair_count < 1.5 * getvariable('block_pairs')
    UNION ALL
    SELECT step, pair_count, 2 * seed_count, 0, 30, 0 FROM graphs
    WHERE step = 'study_node_clusters'
    UNION ALL
    SELECT 'map_node_clusters', has_map * paper_count, 70 * seed_count, 0, 1800, 0 FROM sizes
    UNION ALL
    SELECT 'text_evidence_counts', candidate_count, 130 * seed_count, 200, 0, 0 FROM sizes
    UNION ALL
    SELECT 'paper_phrases', has_map * paper_count, 210, 300, 0, 0 FROM sizes
    UNION ALL
    SELECT 'trained_field_models', least(count(*), 85000), 1500, 0, 0, 0 FROM source_records
    WHERE EXISTS (SELECT 1 FROM source_journals)
),

step_durations AS (
    SELECT step, sum(unit_count * microseconds)::DOUBLE / 1e6 AS seconds
    FROM step_costs
    GROUP BY step
)

SELECT
    coalesce(sum(unit_count * microseconds) / 1e6, 0) AS seconds,
    (SELECT map_from_entries(list((step, seconds))) FROM step_durations) AS step_seconds,
    coalesce(sum(unit_count * stored_bytes) + max(unit_count * spilled_bytes), 0) AS disk_bytes,
    coalesce(max(unit_count * python_bytes), 0) AS memory_bytes,
    arg_max(step, unit_count * python_bytes) LIKE '%neighbors' AS is_memory_for_text,
    arg_max(python_bytes, unit_count * python_bytes) = 185 AS is_memory_for_whole_graph
FROM step_costs
WHERE list_contains(getvariable('stale_tables')::VARCHAR[], step)
