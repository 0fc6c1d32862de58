-- The nodes of the topic map's graph. An extended work has node weight but is not a paper.

SELECT doc_id AS node_id, 1 AS node_weight, 1 AS paper_count
FROM map_papers
UNION ALL
SELECT doc_id AS node_id, 1 AS node_weight, 0 AS paper_count
FROM map_extended_works
