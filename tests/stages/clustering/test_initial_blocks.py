"""The sample of papers from which block-wise Leiden derives its initial blocks."""

import hashlib

import pyarrow as pa

from tests.support import create_table

QUERIES = "clustering/queries/blocks"
TABLES = {"nodes_table": "graph_nodes", "edges_table": "graph_edges"}


def create_graph(warehouse, papers, works, edges):
    nodes = [(node_id, 1, int(node_id in papers)) for node_id in (*papers, *works)]
    create_table(warehouse, "graph_nodes", "node_id INT, node_weight INT, paper_count INT", nodes)
    create_table(warehouse, "graph_edges", "source INT, target INT, weight DOUBLE", edges)


def draw_uniform(node_id, salt):
    digest = hashlib.md5(f"{salt}:{node_id}".encode()).digest()
    return (int.from_bytes(digest, "little") >> 75) / 2**53


def test_the_proxy_of_a_work_is_its_sampled_neighbor_with_the_highest_random_key(warehouse):
    papers, works = range(60), range(100, 120)
    neighbors = {work: [work - 100, work - 80, work - 60] for work in works}
    edges = [(paper, work, 1) for work in works for paper in neighbors[work]]
    create_graph(warehouse, papers, works, edges)
    rows = warehouse.fetch_rows(f"{QUERIES}/proxy_nodes", salt="a", sampling_stride=3, **TABLES)

    keys = {node_id: draw_uniform(node_id, "a") for node_id in (*papers, *works)}
    sample = [paper for paper in papers if keys[paper] < 1 / 3]
    proxies = {paper: paper for paper in sample}
    for work in works:
        if candidates := set(neighbors[work]) & set(sample):
            proxies[work] = max(candidates, key=keys.get)
    assert len(sample) < len(proxies) < len(sample) + len(works)
    assert {row["node_id"]: sample[row["proxy_index"]] for row in rows} == proxies
    assert {row["node_id"] for row in rows if row["is_sampled"]} == {
        node_id for node_id in proxies if keys[node_id] < 1 / 3
    }


def test_a_node_joins_the_sampled_cluster_to_which_it_has_the_most_weight(warehouse):
    edges = [(1, 2, 1), (1, 4, 0.3), (2, 4, 0.3), (3, 4, 0.5), (3, 5, 0.1), (5, 9, 8), (6, 9, 1)]
    create_graph(warehouse, range(1, 7), [9], edges)
    proxies = [(1, True, 0), (2, True, 1), (3, True, 2), (9, False, 0)]
    create_table(warehouse, "proxy_nodes", "node_id INT, is_sampled BOOL, proxy_index INT", proxies)
    assignments = pa.table({"node_id": [0, 1, 2], "cluster_id": [10, 10, 20]})
    rows = warehouse.fetch_rows(f"{QUERIES}/attached_nodes", assignments=assignments, **TABLES)
    cluster_ids = {row["node_id"]: row["cluster_id"] for row in rows}
    # Node 4 has 0.6 to cluster 10 and 0.5 to cluster 20. Work 9 is not sampled, so it has no vote.
    assert [cluster_ids[node_id] for node_id in (1, 2, 4, 5)] == [10, 10, 10, 20]
    assert len({10, 20, cluster_ids[3], cluster_ids[6], cluster_ids[9]}) == 5
