-- The neighbor lists in `scores` for the current partition of `papers`. Neighbors in `papers` are
-- ranked by score (the lower doc_id wins a tie). Neighbors in `extended` get a NULL text_rank, and
-- all others are omitted.

CREATE OR REPLACE TEMP MACRO rank_text_neighbors(papers, extended, scores) AS TABLE (
    WITH neighbors AS (
        SELECT
            doc_id, neighbor_id, score,
            neighbor_id IN (SELECT members.doc_id FROM query_table(papers) AS members) AS is_member
        FROM query_table(scores)
        WHERE
            is_in_partition(doc_id)
            AND doc_id IN (SELECT members.doc_id FROM query_table(papers) AS members)
    )

    SELECT
        doc_id, neighbor_id, score,
        CASE
            WHEN is_member
                THEN row_number() OVER (
                    PARTITION BY doc_id ORDER BY is_member DESC, score DESC, neighbor_id ASC
                )
        END::INTEGER AS text_rank
    FROM neighbors
    WHERE is_member OR neighbor_id IN (SELECT works.doc_id FROM query_table(extended) AS works)
)
