-- A random sample of one paper in `sampling_stride`, and the extended works next to these papers,
-- each with its proxy. A paper is its own proxy, and that of a work is one of its sampled
-- neighbors. proxy_index numbers the proxies from 0. is_sampled selects the works at the same rate.
-- All works use one random order of the papers, so papers that share many works have edges to the
-- same proxies.
-- The random order and the paper are packed into one integer, so max() needs little memory.
-- Parameters: nodes_table, edges_table, salt, sampling_stride.

WITH papers AS MATERIALIZED (
    SELECT
        node_id,
        floor(
            seeded_uniform(node_id, getvariable('salt')) * getvariable('sampling_stride') * 1048576
        )::BIGINT AS random_key,
        (row_number() OVER (ORDER BY node_id) - 1)::INTEGER AS proxy_index
    FROM query_table(getvariable('nodes_table'))
    WHERE paper_count > 0 AND random_key < 1048576
),

works AS (
    SELECT node_id FROM query_table(getvariable('nodes_table'))
    WHERE paper_count = 0
),

work_edges AS (
    SELECT works.node_id, edge.target AS paper_id
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN works ON edge.source = works.node_id
    UNION ALL
    SELECT works.node_id, edge.source AS paper_id
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN works ON edge.target = works.node_id
)

SELECT node_id, random_key::INTEGER AS random_key, TRUE AS is_sampled, proxy_index FROM papers
UNION ALL
SELECT
    work_edges.node_id,
    floor(seeded_uniform(work_edges.node_id, getvariable('salt')) * 1048576)::INTEGER AS random_key,
    seeded_uniform(work_edges.node_id, getvariable('salt')) * getvariable('sampling_stride') < 1
        AS is_sampled,
    (max((papers.random_key << 32) + papers.proxy_index) & 4294967295)::INTEGER AS proxy_index
FROM work_edges
INNER JOIN papers ON work_edges.paper_id = papers.node_id
GROUP BY work_edges.node_id
