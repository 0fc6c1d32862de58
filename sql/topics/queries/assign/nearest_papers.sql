-- The other papers with the largest related score for each new paper, across all partitions.
-- Parameters: candidate_count.
-- Input relations: new_papers, partition_matches (position, doc_id, product).

SELECT
    matches.position,
    matches.doc_id,
    matches.product / 1e6 AS score,
    row_number() OVER (
        PARTITION BY matches.position ORDER BY matches.product DESC, matches.doc_id ASC
    ) AS text_rank
FROM partition_matches AS matches
INNER JOIN new_papers ON matches.position = new_papers.position
WHERE matches.doc_id IS DISTINCT FROM new_papers.loaded_id
QUALIFY text_rank <= getvariable('candidate_count')
