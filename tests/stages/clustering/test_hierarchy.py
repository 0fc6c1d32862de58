"""The clustering stage, from loaded files to memberships."""

from itertools import combinations

import numpy as np
import pyarrow.parquet as pq
import pytest
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from sklearn.metrics.cluster import contingency_matrix

from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.clustering.blockwise import BlockwiseLeiden
from pipeline.stages.sources.loading import load_sources
from pipeline.synthetic.generate import generate_corpus
from pipeline.workflows.connection import open_warehouse
from tests.stages.study.corpora import make_random_corpus
from tests.support import create_table, derive_tables, fetch_all

SKIPPED_MODELS = ["dc", "edc", "edc_ra_80", "edc_ra_67", "ra"]


def build_memberships(directory, threads, shuffle_seed, block_pairs):
    """Return the rows of `memberships`."""
    directory.mkdir()
    input_directory = make_random_corpus(1, 500).write(directory / "inputs", shuffle_seed)
    resources = Resources(threads * 10**9, threads)
    with open_warehouse(directory / "test.duckdb", resources, write=True) as warehouse:
        load_sources(warehouse, [input_directory])
        store_settings(warehouse, {"seeds": 1, "cluster_size": 6, "block_pairs": block_pairs})
        store_settings(warehouse, {"skip_models": SKIPPED_MODELS})
        build_tables(warehouse, ["memberships"])
        return fetch_all(warehouse, "FROM memberships ORDER BY ALL")


@pytest.fixture
def initial_blocks(monkeypatch):
    """Receives the initial block of each node, as a dict, for every block-wise run."""
    runs = []
    run_first_round = BlockwiseLeiden._run_first_round

    def record_blocks(leiden):
        runs.append(dict(fetch_all(leiden.warehouse, "SELECT node_id, block_id FROM node_blocks")))
        return run_first_round(leiden)

    monkeypatch.setattr(BlockwiseLeiden, "_run_first_round", record_blocks)
    return runs


@pytest.mark.parametrize("block_pairs", [2_000_000, 4000])
def test_memberships_are_independent_of_row_order_threads_and_memory(
    tmp_path, initial_blocks, block_pairs
):
    memberships = build_memberships(tmp_path / "sorted", 1, None, block_pairs)
    assert bool(initial_blocks) == (block_pairs == 4000)
    assert build_memberships(tmp_path / "shuffled", 4, 5, block_pairs) == memberships


@pytest.fixture(scope="module")
def synthetic_warehouse(tmp_path_factory):
    directory = tmp_path_factory.mktemp("synthetic")
    with open_warehouse(directory / "test.duckdb", write=True) as warehouse:
        load_sources(warehouse, generate_corpus(directory / "inputs", 4000, related_scores=True))
        store_settings(
            warehouse, {"seeds": 1, "skip_models": [*SKIPPED_MODELS, "atlas"], "map_model": "dc_ra"}
        )
        yield warehouse


def cluster_edc_ra_50(warehouse, block_pairs):
    """Return the level-1 resolution, the cluster ids, and the matrix of intra-cluster edges."""
    store_settings(warehouse, {"block_pairs": block_pairs})
    build_tables(warehouse, ["memberships"])
    run_filter = "WHERE run_id = 6 AND level = 1"
    [(resolution,)] = fetch_all(warehouse, f"SELECT resolution FROM study_resolutions {run_filter}")
    nodes_query = f"SELECT node_id, cluster_id FROM study_node_clusters {run_filter} ORDER BY 1"
    node_ids, cluster_ids = np.array(fetch_all(warehouse, nodes_query)).T
    edges_query = "SELECT source, target, weight FROM edges WHERE model = 'edc_ra_50'"
    edges = np.array(fetch_all(warehouse, edges_query))
    sources, targets = np.searchsorted(node_ids, edges[:, :2].T)
    is_internal = cluster_ids[sources] == cluster_ids[targets]
    internal_edges = coo_matrix(
        (edges[is_internal, 2], (sources[is_internal], targets[is_internal])), (len(node_ids),) * 2
    )
    return resolution, cluster_ids, internal_edges


def test_blockwise_quality_is_within_one_percent_of_in_memory_quality(
    synthetic_warehouse, initial_blocks
):
    resolution, *in_memory = cluster_edc_ra_50(synthetic_warehouse, 2_000_000)
    _, *blockwise = cluster_edc_ra_50(synthetic_warehouse, 50_000)
    assert max(len(set(blocks.values())) for blocks in initial_blocks) >= 4
    # Shared blocks would inflate the agreement between models.
    assert all(blocks_a != blocks_b for blocks_a, blocks_b in combinations(initial_blocks, 2))
    qualities = []
    for cluster_ids, internal_edges in (in_memory, blockwise):
        sizes = np.bincount(cluster_ids)
        qualities.append(internal_edges.sum() - resolution * (sizes * (sizes - 1)).sum() / 2)
        assert connected_components(internal_edges, directed=False)[0] == np.count_nonzero(sizes)
    assert qualities[1] >= 0.99 * qualities[0]


def test_map_recovers_planted_topics_at_the_requested_count(synthetic_warehouse):
    warehouse = synthetic_warehouse
    documents = pq.read_table(warehouse.path.parent / "inputs" / "documents.parquet").to_pydict()
    planted_topics = dict(zip(documents["id"], documents["planted_topic"], strict=True))
    topic_count = len(set(planted_topics.values()))
    store_settings(warehouse, {"topics": topic_count, "block_pairs": 2_000_000})
    build_tables(warehouse, ["map_memberships"])
    clusters = dict(
        fetch_all(warehouse, "SELECT doc_id, cluster FROM map_memberships WHERE level = 1")
    )
    assert len(clusters) >= 0.99 * len(planted_topics)
    assert max(clusters.values()) == pytest.approx(topic_count, rel=0.05)
    # Sibling topics overlap by design, so some merge. Few papers leave their topic's cluster.
    counts = contingency_matrix(
        [planted_topics[doc_id] for doc_id in clusters], list(clusters.values())
    )
    assert counts.max(axis=1).sum() >= 0.8 * len(clusters)
    assert counts.max(axis=0).sum() >= 0.7 * len(clusters)


def test_blockwise_map_has_all_levels_and_a_stability(synthetic_warehouse):
    warehouse = synthetic_warehouse
    store_settings(warehouse, {"seeds": 2, "block_pairs": 50_000}, reset=["topics"])
    build_tables(warehouse, ["map_stability"])
    store_settings(warehouse, {"seeds": 1})
    # An ensemble would store its members without resolutions.
    runs = fetch_all(warehouse, "SELECT run_id, level FROM map_resolutions ORDER BY ALL")
    assert runs == [(1, 1), (1, 2), (1, 3), (2, 1)]
    [(stability,)] = fetch_all(warehouse, "SELECT avg(stability) FROM map_stability")
    assert 0.5 < stability < 1


def test_stability_is_the_mean_of_the_highest_jaccard_indices(warehouse):
    memberships = [(1, doc_id, 1 + (doc_id > 4)) for doc_id in range(1, 7)]
    create_table(warehouse, "map_memberships", "level INT, doc_id INT, cluster INT", memberships)
    cluster_ids_by_run = {2: [0, 0, 0, 0, 1, 1], 3: [0, 0, 0, 1, 1, 1]}
    assignments = [
        (run_id, 1, node_id, cluster_id)
        for run_id, cluster_ids in cluster_ids_by_run.items()
        for node_id, cluster_id in enumerate(cluster_ids, 1)
    ]
    columns = "run_id INT, level INT, node_id INT, cluster_id INT"
    create_table(warehouse, "map_node_clusters", columns, assignments)
    derive_tables(warehouse, "map_stability")
    stability = dict(fetch_all(warehouse, "FROM map_stability"))
    assert stability == pytest.approx({1: (1 + 3 / 4) / 2, 2: (1 + 2 / 3) / 2})
