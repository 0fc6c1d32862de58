"""The topic map's ensemble, reassignment and targets."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyarrow as pa
import pytest

from pipeline.engine.job import Job
from pipeline.stages.clustering.ensemble import Ensemble, compute_quality, contract_cores
from pipeline.stages.clustering.graphs import Graph
from pipeline.stages.clustering.leiden import ArrayGraph, LeidenOptions
from pipeline.stages.clustering.map_hierarchy import split_dominant_themes
from pipeline.stages.clustering.merging import merge_indistinct_clusters, reassign_nodes
from pipeline.stages.clustering.requests import Request
from tests.support import create_table, derive_tables, fetch_all

EDGE_COLUMNS = "source BIGINT, target BIGINT, weight DOUBLE"
NODE_COLUMNS = "node_id BIGINT, node_weight INTEGER, paper_count INTEGER"


def create_array_graph(node_count, edges):
    sources, targets, weights = map(np.array, zip(*edges, strict=True))
    ones = np.ones(node_count, dtype=np.int32)
    return ArrayGraph(sources, targets, weights, ones, ones, np.arange(node_count))


def test_cores_are_the_nodes_on_which_all_partitions_agree():
    graph = create_array_graph(5, [(0, 1, 1.0), (0, 2, 2.0), (1, 2, 4.0), (2, 3, 8.0), (3, 4, 3.0)])
    partitions = [np.array([0, 0, 0, 1, 1]), np.array([0, 0, 1, 1, 1])]
    cores = contract_cores(graph, partitions)
    assert cores.core_ids.tolist() == [0, 0, 1, 2, 2]
    assert cores.arrays.node_weights.tolist() == [2, 1, 2]
    edges = zip(cores.arrays.sources, cores.arrays.targets, cores.arrays.edge_weights, strict=True)
    assert list(edges) == [(0, 1, 6), (1, 2, 8)]
    assert compute_quality(graph, partitions[0], 0.5) == (7 + 3) - 0.5 * (9 + 4) / 2
    # Contraction removes the weight inside cores, 1 + 3, from the quality of every partition.
    assert [compute_quality(cores.arrays, ids, 0.5) + 4 for ids in cores.partitions] == [
        compute_quality(graph, ids, 0.5) for ids in partitions
    ]


def test_ensemble_exceeds_the_quality_of_its_members_and_of_single_runs():
    generator = np.random.default_rng(1)
    pairs = np.unique(np.sort(generator.integers(400, size=(2400, 2))), axis=0).tolist()
    graph = create_array_graph(400, [(*pair, 1.0) for pair in pairs if pair[0] != pair[1]])
    options = LeidenOptions("igraph", 2, 1)
    members = [Ensemble(0.04, options, index).build_member(graph) for index in (1, 2, 3)]
    runs = [graph.run_leiden(0.04, LeidenOptions("igraph", 2, seed)) for seed in range(6)]
    combined = Ensemble(0.04, options, 0).combine_members(graph, members)
    assert compute_quality(graph, combined, 0.04) > max(
        compute_quality(graph, cluster_ids, 0.04) for cluster_ids in members + runs
    )
    # The next seed shares no member with this one.
    for index in (1, 2):
        other_member = Ensemble(0.04, LeidenOptions("igraph", 2, 2), index).build_member(graph)
        assert not any(np.array_equal(other_member, member) for member in members)


def list_moved_nodes(warehouse, nodes, edges, min_size, level):
    """`nodes` maps each node_id to its paper count and cluster. Return the nodes that moved."""
    rows = [(node_id, size, size) for node_id, (size, _) in nodes.items()]
    create_table(warehouse, "test_nodes", NODE_COLUMNS, rows)
    create_table(warehouse, "test_edges", EDGE_COLUMNS, edges)
    assignments = pa.table({"node_id": nodes, "cluster_id": [value[1] for value in nodes.values()]})
    graph = Graph("test_nodes", "test_edges")
    rows = reassign_nodes(warehouse, graph, assignments, min_size, level).to_pylist()
    return {
        row["node_id"]: row["cluster_id"]
        for row in rows
        if row["cluster_id"] != nodes[row["node_id"]][1]
    }


def test_papers_of_a_small_topic_move_separately_unless_it_is_cohesive(warehouse):
    nodes = {1: (100, 1), 2: (25, 2), 3: (1, 3), 4: (1, 3), 5: (1, 4), 6: (1, 4)}
    # The sizes to the power 1.5 are 1000 and 125, so topic 1 needs eight times the weight.
    edges = [(3, 4, 1), (1, 3, 9), (2, 3, 1), (1, 4, 7), (2, 4, 1), (5, 6, 1), (1, 5, 1.9)]
    assert list_moved_nodes(warehouse, nodes, edges, min_size=10, level=1) == {3: 1, 4: 2}


def test_small_topic_joins_the_theme_that_it_is_most_related_to(warehouse):
    nodes = {1: (900, 1), 2: (90, 2), 3: (10, 2), 4: (60, 3), 5: (40, 3)}
    # Node 3 has 4/√900 against 1/√100, and node 5 has 2/√900. By density, both would stay.
    edges = [(1, 3, 4), (2, 3, 1), (1, 5, 2), (4, 5, 1), (1, 2, 50)]
    assert list_moved_nodes(warehouse, nodes, edges, min_size=50, level=2) == {3: 1}


def test_theme_that_is_nearly_all_of_its_area_is_split(warehouse):
    """Papers 0 to 9 are one topic each. Theme 0 has two groups of four; 8 and 9 are themes."""
    groups = [range(4), range(4, 8)]
    edges = [(*pair, 1) for group in groups for pair in itertools.combinations(group, 2)]
    create_table(warehouse, "map_graph", EDGE_COLUMNS, [*edges, (3, 4, 0.1), (7, 8, 0.1)])
    create_table(warehouse, "map_papers", "doc_id BIGINT", [(doc_id,) for doc_id in range(10)])
    create_table(warehouse, "map_extended_works", "doc_id BIGINT", [])
    rows = [(1, 1, doc_id, doc_id) for doc_id in range(10)]
    rows += [(1, 2, topic_id, max(0, topic_id - 7)) for topic_id in range(10)]
    rows += [(1, 3, 0, 0), (1, 3, 1, 0), (1, 3, 2, 1)]
    columns = "run_id INT, level INT, node_id BIGINT, cluster_id INT"
    create_table(warehouse, "map_node_clusters", columns, rows)
    job = Job(warehouse, warehouse.plan.steps_by_table["map_node_clusters"])
    with ThreadPoolExecutor(1) as pool:
        request = Request(1, 1, 2, "atlas", 1, 14, "granularity", 0.1, 2, merges_small=True)
        split_dominant_themes(job, pool, request)
    assert fetch_all(
        warehouse,
        """SELECT list(themes.node_id ORDER BY themes.node_id), min(areas.cluster_id)
        FROM map_node_clusters AS themes
        JOIN map_node_clusters AS areas ON themes.cluster_id = areas.node_id AND areas.level = 3
        WHERE themes.level = 2 GROUP BY themes.cluster_id ORDER BY 1""",
    ) == [([0, 1, 2, 3], 0), ([4, 5, 6, 7], 0), ([8], 0), ([9], 1)]


@pytest.mark.parametrize(
    ("settings", "expected_targets"),
    [
        ({}, [(1 / 28, 5), (1 / 80, 5)]),  # A size of 560/40, then 560/14.
        ({"topic_size": 40}, [(1 / 80, 5)]),
        ({"topics": 20}, [(20, 4)]),
    ],
)
def test_small_corpus_gets_smaller_topics_by_default(warehouse, settings, expected_targets):
    warehouse.db.execute("CREATE TABLE map_papers AS SELECT range AS doc_id FROM range(560)")
    create_table(warehouse, "map_custom_classes", "doc_id BIGINT, class VARCHAR", [])
    derive_tables(warehouse, "map_targets", **settings)
    targets = fetch_all(warehouse, "SELECT target_value, min_size FROM map_targets ORDER BY level")
    assert targets == [pytest.approx(target) for target in expected_targets]


@pytest.mark.parametrize(
    ("weight_between", "expected"), [(0.39, [0, 0, 1, 1, 2, 2]), (0.41, [0, 0, 0, 0, 2, 2])]
)
def test_clusters_merge_at_40_percent_of_their_internal_density(
    warehouse, weight_between, expected
):
    edges = [(0, 1, 1), (2, 3, 1), (4, 5, 1), (3, 4, 0.5)]
    edges += [(*pair, weight_between) for pair in itertools.product((0, 1), (2, 3))]
    create_table(warehouse, "nodes", NODE_COLUMNS, [(node_id, 1, 1) for node_id in range(6)])
    create_table(warehouse, "links", EDGE_COLUMNS, edges)
    assignments = pa.table({"node_id": range(6), "cluster_id": [0, 0, 1, 1, 2, 2]})
    merged = merge_indistinct_clusters(warehouse, Graph("nodes", "links"), assignments)
    assert merged.sort_by("node_id")["cluster_id"].to_pylist() == expected
