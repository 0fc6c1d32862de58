"""Leiden and the resolution search on in-memory graphs."""

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from pipeline.stages.clustering.leiden import ArrayGraph, LeidenOptions
from pipeline.stages.clustering.resolution_search import Target, cluster_to_target

IGRAPH = LeidenOptions("igraph", 2, seed=1)
LEIDENALG = LeidenOptions("leidenalg", 2, seed=1)
NODE_COUNT = 2000
TOPIC_SIZE = 50


def make_graph(edges, node_count):
    edges = np.unique(np.sort(edges, axis=1), axis=0)
    sources, targets = edges[edges[:, 0] != edges[:, 1]].T
    ones = np.ones(node_count, dtype=np.int32)
    edge_weights = np.random.default_rng(0).uniform(0.01, 0.05, len(sources))
    return ArrayGraph(sources, targets, edge_weights, ones, ones, np.arange(node_count))


def make_planted_graph(internal_fraction):
    rng = np.random.default_rng(1)
    sources = np.repeat(np.arange(NODE_COUNT), 12)
    edge_count = len(sources)
    topic_targets = sources // TOPIC_SIZE * TOPIC_SIZE + rng.integers(TOPIC_SIZE, size=edge_count)
    is_internal = rng.random(edge_count) < internal_fraction
    targets = np.where(is_internal, topic_targets, rng.integers(NODE_COUNT, size=edge_count))
    return make_graph(np.column_stack([sources, targets]), NODE_COUNT)


def compute_quality(graph, cluster_ids, resolution):
    sizes = np.bincount(cluster_ids)
    is_internal = cluster_ids[graph.sources] == cluster_ids[graph.targets]
    return graph.edge_weights[is_internal].sum() - resolution * (sizes * (sizes - 1)).sum() / 2


def test_planted_topics_are_recovered():
    target = Target("granularity", 1 / TOPIC_SIZE)
    clustering = cluster_to_target(make_planted_graph(0.5), target, IGRAPH)
    assert adjusted_rand_score(np.arange(NODE_COUNT) // TOPIC_SIZE, clustering.assignments) > 0.97


def test_igraph_and_leidenalg_reach_the_same_quality():
    graph = make_planted_graph(0.4)
    igraph_quality = compute_quality(graph, graph.run_leiden(0.001, IGRAPH), 0.001)
    leidenalg_quality = compute_quality(graph, graph.run_leiden(0.001, LEIDENALG), 0.001)
    assert igraph_quality == pytest.approx(leidenalg_quality, rel=0.01)


@pytest.mark.parametrize("target", [Target("granularity", 1 / 20), Target("count", 90, min_size=5)])
def test_search_result_is_within_five_percent_of_the_target(target):
    sizes = np.bincount(cluster_to_target(make_planted_graph(0.2), target, IGRAPH).assignments)
    actual_value = (sizes >= 5).sum() if target.kind == "count" else NODE_COUNT / (sizes**2).sum()
    assert actual_value == pytest.approx(target.value, rel=0.05)


def test_unreachable_target_returns_the_closest_attempt():
    target = Target("granularity", 1 / 50)
    disjoint_edges = np.arange(100).reshape(50, 2)
    clustering = cluster_to_target(make_graph(disjoint_edges, 100), target, IGRAPH)
    assert clustering.actual_value == 0.5
    assert not target.is_within_tolerance(clustering.actual_value)


def test_disconnected_initial_cluster_is_split():
    graph = make_graph(np.array([[0, 1], [2, 3]]), 4)
    cluster_ids = graph.run_leiden(1e-9, IGRAPH, initial_cluster_ids=np.zeros(4, dtype=int))
    assert cluster_ids.tolist() == [0, 0, 1, 1]
