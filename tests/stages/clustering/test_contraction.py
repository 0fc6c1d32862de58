"""Proxies of extended works, and samples of edges."""

import numpy as np
import pytest

from pipeline.stages.clustering import leiden
from pipeline.stages.clustering.contraction import (
    cluster_with_proxies,
    compute_weak_work_fraction,
    draw_proxies,
)
from pipeline.stages.clustering.leiden import ArrayGraph, LeidenOptions
from pipeline.stages.clustering.resolution_search import Target, cluster_to_target


def make_graph(paper_counts, edges):
    sources, targets, weights = map(np.array, zip(*edges, strict=True))
    ones = np.ones(len(paper_counts), dtype=np.int32)
    return ArrayGraph(sources, targets, weights, ones, np.array(paper_counts), np.arange(len(ones)))


# Papers 0 and 2 cite work 1. Work 4 has no edge.
SMALL_GRAPH = make_graph([1, 0, 1, 1, 0], [(0, 1, 2.0), (0, 2, 10.0), (1, 2, 3.0)])


def test_each_extended_work_is_contracted_into_a_random_citing_paper():
    outcomes = set()
    for salt in "abcdef":
        proxy_indices = draw_proxies(SMALL_GRAPH, salt)
        arrays = SMALL_GRAPH.contract_clusters(proxy_indices)
        assert (arrays.sources.tolist(), arrays.targets.tolist()) == ([0], [1])
        assert arrays.paper_counts.tolist() == [1, 1, 1, 0]
        columns = (proxy_indices, arrays.node_weights, arrays.edge_weights)
        outcomes.add(tuple(tuple(column.tolist()) for column in columns))
    assert outcomes == {
        ((0, 0, 1, 2, 3), (2, 1, 1, 1), (13,)),
        ((0, 1, 1, 2, 3), (1, 2, 1, 1), (12,)),
    }


@pytest.mark.parametrize(("resolution", "expected_fraction"), [(0.49, 0.5), (0.51, 1)])
def test_a_work_is_weak_below_the_penalty_of_a_typical_cluster(resolution, expected_fraction):
    # A cluster of 6 papers has 6 × 5/3 nodes, and the works' weights are 5 and 0.
    target = Target("granularity", 1 / 6)
    assert compute_weak_work_fraction(SMALL_GRAPH, target, resolution) == expected_fraction


@pytest.mark.parametrize(("work_weight", "is_contracted"), [(0.001, False), (100, True)])
def test_weak_works_are_not_contracted(work_weight, is_contracted):
    pairs = np.random.default_rng(1).integers(200, size=(1600, 2)).tolist()
    edges = [(*pair, 1.0) for pair in pairs[:1000] if pair[0] != pair[1]]
    for work, papers in enumerate(pairs[1000:], 200):
        edges += [(paper, work, work_weight) for paper in papers]
    graph = make_graph([1] * 200 + [0] * 600, edges)
    arguments = (graph, Target("granularity", 1 / 20), LeidenOptions("igraph", 2, 1), None, 12)
    cluster_ids = cluster_with_proxies(*arguments, salt="a").assignments
    assert np.array_equal(cluster_ids, cluster_to_target(*arguments).assignments) != is_contracted


def test_a_sample_keeps_strong_edges_and_the_expected_weight_of_weak_ones(monkeypatch):
    monkeypatch.setattr(leiden, "SMALL_GRAPH_EDGE_THRESHOLD", 0)
    monkeypatch.setattr(leiden, "SAMPLED_EDGES_PER_NODE", 4)
    # Both ends of the weak edge have a weight of 20, so its probability is 4 × 1/20.
    graph = make_graph([1] * 4, [(0, 1, 19.0), (1, 2, 1.0), (2, 3, 19.0)])
    samples = [graph.sample_edges(str(salt)).edge_weights.tolist() for salt in range(2000)]
    assert {tuple(weights) for weights in samples} == {(19, 19), (19, 5, 19)}
    assert samples.count([19, 5, 19]) == pytest.approx(400, abs=50)
