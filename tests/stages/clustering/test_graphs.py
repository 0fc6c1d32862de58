"""Operations on graphs that are stored as relations."""

import pyarrow as pa

from pipeline.stages.clustering.graphs import Graph, create_cluster_graph, create_graph_views
from pipeline.stages.clustering.merging import merge_small_clusters
from tests.support import create_table, fetch_all

NODE_COLUMNS = "node_id BIGINT, node_weight INT, paper_count INT"
EDGE_COLUMNS = "source BIGINT, target BIGINT, weight DOUBLE"


def test_graph_views_keep_their_own_parameters(warehouse):
    create_table(warehouse, "corpus", "doc_id BIGINT", [(1,), (2,), (3,)])
    create_table(warehouse, "extended_works", "doc_id BIGINT", [(9,)])
    create_table(warehouse, "reviews", "doc_id BIGINT, is_held_out BOOL", [(3, True)])
    models = [("dc", 0), ("Zoë's \\1", 1)]
    create_table(warehouse, "model_graphs", "model TEXT, extended_count INT", models)
    edges = [(model, 1, target, 1) for model, _ in models for target in (2, 3)]
    create_table(warehouse, "edges", f"model TEXT, {EDGE_COLUMNS}", [*edges, ("dc", 2, 3, 1)])

    queries = ("clustering/queries/study/nodes", "clustering/queries/study/edges")
    full = create_graph_views(warehouse, "full", *queries, {"model": "dc", "is_held_out": False})
    held_out = create_graph_views(
        warehouse, "held_out", *queries, {"model": models[1][0], "is_held_out": True}
    )

    def fetch_graph(graph):
        return (
            fetch_all(warehouse, f"SELECT count(*) FROM {graph.nodes_table}")[0][0],
            fetch_all(warehouse, f"SELECT source, target FROM {graph.edges_table} ORDER BY ALL"),
        )

    assert fetch_graph(full) == (3, [(1, 2), (1, 3), (2, 3)])
    assert fetch_graph(held_out) == (4, [(1, 2)])


def test_cluster_graph_keeps_the_densest_summed_edges(warehouse):
    nodes = [(1, 1, 1, 0), (2, 1, 0, 0), (3, 1, 1, 1), (4, 1, 1, 2)]
    create_table(warehouse, "test_nodes", f"{NODE_COLUMNS}, cluster_id INT", nodes)
    # Densities: clusters 0 and 1 have (2 + 3)/2, 0 and 2 have 3/2, and 1 and 2 have 2/1.
    edges = [(1, 2, 9), (1, 3, 2), (2, 3, 3), (1, 4, 3), (3, 4, 2)]
    create_table(warehouse, "test_edges", EDGE_COLUMNS, edges)
    graph = create_cluster_graph(
        warehouse, "contracted", Graph("test_nodes", "test_edges"), "test_nodes", max_edge_count=2
    )
    assert sorted(fetch_all(warehouse, f"FROM {graph.nodes_table}")) == [
        (0, 2, 1),
        (1, 1, 1),
        (2, 1, 1),
    ]
    assert sorted(fetch_all(warehouse, f"FROM {graph.edges_table}")) == [(0, 1, 5), (1, 2, 2)]


def test_singletons_do_not_displace_the_edge_between_large_clusters(warehouse):
    nodes = [(node_id, 100 if node_id < 2 else 1, 1, node_id) for node_id in range(7)]
    create_table(warehouse, "test_nodes", f"{NODE_COLUMNS}, cluster_id INT", nodes)
    # The first edge has the density 9/10,000, and each singleton's has at least 2/100.
    edges = [(0, 1, 9), *((0, singleton, singleton) for singleton in range(2, 7))]
    create_table(warehouse, "test_edges", EDGE_COLUMNS, edges)
    graph = create_cluster_graph(
        warehouse, "contracted", Graph("test_nodes", "test_edges"), "test_nodes", max_edge_count=4
    )
    assert sorted(fetch_all(warehouse, f"FROM {graph.edges_table}")) == [edges[0], *edges[2:]]


def test_small_clusters_merge_in_order_of_size_into_the_densest_neighbor(warehouse):
    sizes = {1: 20, 2: 10, 3: 1, 4: 2, 5: 3, 6: 1}
    nodes = [(node_id, size, size) for node_id, size in sizes.items()]
    create_table(warehouse, "test_nodes", NODE_COLUMNS, nodes)
    # Node 3 merges into 2 (density 2/10), not 1 (3/20). Nodes 4 and 5 together exceed min_size.
    # Node 6 is isolated.
    edges = [(1, 3, 3.0), (2, 3, 2.0), (4, 5, 1.0), (1, 5, 9.0)]
    create_table(warehouse, "test_edges", EDGE_COLUMNS, edges)
    singletons = pa.table({"node_id": list(sizes), "cluster_id": list(sizes)})
    assignments = merge_small_clusters(
        warehouse, Graph("test_nodes", "test_edges"), singletons, min_size=4
    )
    assert assignments["cluster_id"].to_pylist() == [1, 2, 2, 4, 4, 6]
