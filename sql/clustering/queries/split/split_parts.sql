-- Each paper's part. The `part_count` largest clusters are the parts, and each other cluster joins
-- the part with the highest connecting weight per paper.
-- Grain: one row per paper; none if a part would start with fewer than two papers or under a fifth
-- of an equal share.
-- Parameters: part_count.
-- Input relations: split_papers, split_links, assignments (node_id, cluster_id).

WITH clusters AS (
    SELECT
        assignments.cluster_id,
        count(*) AS size,
        row_number() OVER (ORDER BY count(*) DESC, min(split_papers.doc_id) ASC) AS size_rank,
        greatest(2, sum(count(*)) OVER () / (5 * getvariable('part_count'))) AS min_size
    FROM split_papers
    INNER JOIN assignments ON split_papers.node_index = assignments.node_id
    GROUP BY assignments.cluster_id
),

parts AS (
    SELECT cluster_id, size, size_rank AS part_number
    FROM clusters
    WHERE size_rank <= getvariable('part_count') AND size >= min_size
),

cluster_links AS (
    SELECT
        unnest([source_node.cluster_id, target_node.cluster_id]) AS cluster_id,
        unnest([target_node.cluster_id, source_node.cluster_id]) AS other_id,
        split_links.weight
    FROM split_links
    INNER JOIN assignments AS source_node ON split_links.source = source_node.node_id
    INNER JOIN assignments AS target_node ON split_links.target = target_node.node_id
),

nearest_parts AS (
    SELECT cluster_links.cluster_id, parts.part_number
    FROM cluster_links
    INNER JOIN parts ON cluster_links.other_id = parts.cluster_id
    GROUP BY cluster_links.cluster_id, parts.part_number, parts.size
    QUALIFY row_number() OVER (
        PARTITION BY cluster_links.cluster_id
        ORDER BY exact_sum(cluster_links.weight) / parts.size DESC, parts.part_number ASC
    ) = 1
)

SELECT
    split_papers.doc_id,
    coalesce(parts.part_number, nearest_parts.part_number, 1) AS part_number
FROM split_papers
INNER JOIN assignments ON split_papers.node_index = assignments.node_id
LEFT JOIN parts ON assignments.cluster_id = parts.cluster_id
LEFT JOIN nearest_parts ON assignments.cluster_id = nearest_parts.cluster_id
WHERE (SELECT count(all_parts.part_number) FROM parts AS all_parts) = getvariable('part_count')
