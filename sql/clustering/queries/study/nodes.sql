-- The nodes of one model. An extended work has the node weight of a paper, but a paper count of 0.
-- Parameters: model.

SELECT doc_id AS node_id, 1 AS node_weight, 1 AS paper_count
FROM corpus
UNION ALL
SELECT doc_id AS node_id, 1 AS node_weight, 0 AS paper_count
FROM extended_works
WHERE (
    SELECT extended_count > 0 FROM model_graphs
    WHERE model = getvariable('model')
)
