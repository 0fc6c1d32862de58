-- What the edges of each new paper say about each topic that they reach.
-- edge_fraction: the topic's part of the paper's edge weight.
-- quality_gain: the CPM gain, weight − resolution × size, on the same scale and at least 0.
-- is_preferred: whether the clustering would choose it: by gain, or without any gain by density.
-- A merged topic counts as its best original cluster, so that merging does not raise its penalty.
-- A custom model's resolution does not apply to these edges.
-- Input relations: new_edges, target_papers.

WITH members AS MATERIALIZED (
    SELECT
        target_papers.doc_id, topic_id, cluster,
        count(*) OVER (PARTITION BY topic_id, cluster) AS size
    FROM target_papers
    INNER JOIN map_memberships ON target_papers.doc_id = map_memberships.doc_id
    WHERE level = 1
),

penalty AS (
    SELECT coalesce(max(resolution), 0) AS resolution
    FROM map_resolutions
    CROSS JOIN map_model
    WHERE run_id = 1 AND level = 1 AND custom_kind IS NULL
),

cluster_weights AS (
    SELECT position, members.topic_id, size, exact_sum(citation_weight + text_weight) AS weight
    FROM new_edges
    INNER JOIN members ON new_edges.doc_id = members.doc_id
    GROUP BY position, members.topic_id, cluster, size
),

summed_weights AS (
    SELECT
        position,
        topic_id,
        exact_sum(weight) AS topic_weight,
        greatest(max(weight - resolution * size), 0) AS gain,
        max(weight / size) AS density
    FROM cluster_weights
    CROSS JOIN penalty
    GROUP BY position, topic_id
),

totals AS (
    SELECT position, nullif(exact_sum(topic_weight), 0) AS total_weight FROM summed_weights
    GROUP BY position
)

SELECT
    totals.position,
    topic_id,
    topic_weight / total_weight AS edge_fraction,
    gain / total_weight AS quality_gain,
    rank() OVER (PARTITION BY totals.position ORDER BY gain DESC, density DESC) = 1 AS is_preferred
FROM summed_weights
INNER JOIN totals ON summed_weights.position = totals.position
