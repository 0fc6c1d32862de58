-- The pairs in the current partition, each once, with their citation and text relatedness (Boyack &
-- Klavans 2020, Eq. 1 to 3). A pair's score is the larger score of its two directions. A citation
-- pair that is in neither neighbor list gets the citing paper's imputed_score, or the mean of both
-- if the citation is mutual.
-- Input relations: `papers`, from compute_paper_weights; `extended` (doc_id of the extended works);
-- `ranked`, from rank_text_neighbors.
-- Parameters: top_k, the maximum text_rank of a pair without a citation.

CREATE OR REPLACE TEMP MACRO compute_pair_components(papers, extended, ranked, top_k) AS TABLE (
    WITH nodes AS (
        SELECT doc_id, TRUE AS is_direct FROM query_table(papers)
        UNION ALL
        SELECT doc_id, FALSE AS is_direct FROM query_table(extended)
    ),

    links AS (
        SELECT
            least(citations.citing, citations.cited) AS source,
            greatest(citations.citing, citations.cited) AS target,
            nodes.is_direct,
            citing_papers.reference_weight,
            citing_papers.imputed_score
        FROM citations
        INNER JOIN query_table(papers) AS citing_papers ON citations.citing = citing_papers.doc_id
        INNER JOIN nodes ON citations.cited = nodes.doc_id
        WHERE is_in_partition(least(citations.citing, citations.cited))
        UNION ALL BY NAME
        SELECT
            least(doc_id, neighbor_id) AS source,
            greatest(doc_id, neighbor_id) AS target,
            score,
            text_rank
        FROM query_table(ranked)
        WHERE is_in_partition(least(doc_id, neighbor_id))
    ),

    score_range AS (
        SELECT nullif(max(score), 0) AS max_score
        FROM query_table(ranked)
        WHERE text_rank = 1
    )

    SELECT
        source,
        target,
        coalesce(bool_or(links.is_direct), FALSE) AS is_direct,
        coalesce(NOT bool_or(links.is_direct), FALSE) AS is_extended,
        coalesce(sum(reference_weight) / 2, 0) AS citation_weight,
        coalesce(
            coalesce(max(score), avg(imputed_score)) / (SELECT max_score FROM score_range), 0
        ) AS text_weight,
        min(links.text_rank) AS text_rank,
        max(score) IS NULL AS is_imputed
    FROM links
    GROUP BY source, target
    HAVING count(reference_weight) > 0 OR min(links.text_rank) <= top_k
    -- Sorted pairs give later joins on `source` CPU cache locality.
    ORDER BY source, target
)
