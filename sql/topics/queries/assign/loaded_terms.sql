-- The term vectors of the target papers in one partition, restricted to terms of the new papers.
-- Weights are integer thousandths.
-- Parameters: partition_index, partition_count.
-- Input relations: new_terms, target_papers.

SELECT doc_id, term_id, round(1000 * weight)::INTEGER AS weight
FROM paper_terms
WHERE
    is_in_partition(doc_id)
    AND term_id IN (SELECT term_id FROM new_terms)
    AND doc_id IN (SELECT doc_id FROM target_papers)
