-- For each paper in the current partition: its `neighbor_count` strongest neighbors by coupling and
-- by cocitation (the lower doc_id wins a tie), and the agreement with each coupled paper up to text
-- rank `agreement_rank`. Both limits are in get_atlas_constant.
-- Input relations: `shared_citations`, from find_shared_citations; `ranked`, from
-- rank_text_neighbors.

CREATE OR REPLACE TEMP MACRO select_atlas_neighbors(shared_citations, ranked) AS TABLE (
    WITH candidates AS MATERIALIZED (
        SELECT
            paper.is_coupling, paper.doc_id, neighbor.doc_id AS neighbor_id,
            sum(paper.scaled_factor::BIGINT * neighbor.scaled_factor)::BIGINT AS scaled_strength
        FROM query_table(shared_citations) AS paper
        INNER JOIN query_table(shared_citations) AS neighbor
            ON paper.shared_id = neighbor.shared_id AND paper.is_coupling = neighbor.is_coupling
        WHERE is_in_partition(paper.doc_id) AND paper.doc_id != neighbor.doc_id
        GROUP BY paper.is_coupling, paper.doc_id, neighbor.doc_id
    ),

    -- Filtering by each paper's threshold first removes most rows from the window's sort.
    thresholds AS (
        SELECT
            is_coupling, doc_id,
            max(scaled_strength, get_atlas_constant('neighbor_count'))[-1] AS scaled_strength
        FROM candidates
        GROUP BY is_coupling, doc_id
    ),

    selected AS (
        SELECT
            candidates.is_coupling, candidates.doc_id, candidates.neighbor_id,
            candidates.scaled_strength / 1e10 AS strength,
            NULL AS agreement
        FROM candidates
        INNER JOIN thresholds
            ON
                candidates.is_coupling = thresholds.is_coupling
                AND candidates.doc_id = thresholds.doc_id
        WHERE candidates.scaled_strength >= thresholds.scaled_strength
        QUALIFY
            row_number() OVER (
                PARTITION BY candidates.is_coupling, candidates.doc_id
                ORDER BY candidates.scaled_strength DESC, candidates.neighbor_id ASC
            ) <= get_atlas_constant('neighbor_count')
        UNION ALL
        SELECT
            candidates.is_coupling, candidates.doc_id, candidates.neighbor_id,
            NULL AS strength,
            neighbors.score / (SELECT max(score) FROM query_table(ranked))
            * candidates.scaled_strength / 1e10 AS agreement
        FROM candidates
        INNER JOIN query_table(ranked) AS neighbors
            ON
                candidates.doc_id = neighbors.doc_id
                AND candidates.neighbor_id = neighbors.neighbor_id
        WHERE
            candidates.is_coupling AND is_in_partition(neighbors.doc_id)
            AND neighbors.text_rank <= get_atlas_constant('agreement_rank') AND neighbors.score > 0
    )

    SELECT
        is_coupling,
        least(doc_id, neighbor_id) AS source,
        greatest(doc_id, neighbor_id) AS target,
        strength,
        agreement
    FROM selected
)
