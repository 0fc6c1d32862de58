"""The neighbor search on in-memory matrices."""

import numpy as np
import pyarrow as pa
from scipy import sparse

from pipeline.stages.related import neighbors, search
from pipeline.stages.related.partitions import PartitionedMatrix, concatenate_rows
from tests.support import create_table, fetch_all


def make_weights(row_count, density):
    """Small integers, so that many scores are tied."""
    rng = np.random.default_rng(1)
    shape = (row_count, 300)
    return (rng.integers(1, 4, shape) * (rng.random(shape) < density)).astype(np.int32)


def find_scores(partitions, threads, directory=None):
    vectors = PartitionedMatrix(map(sparse.csr_matrix, partitions), directory)
    return concatenate_rows(neighbors.find_nearest_rows(vectors, 10, threads)).toarray()


def test_the_search_finds_the_exact_top_scores_of_a_small_matrix():
    weights = make_weights(700, 0.04)
    exact_scores = weights @ weights.T
    np.fill_diagonal(exact_scores, 0)
    scores = find_scores([weights], threads=1)
    assert (np.sort(scores)[:, -10:] == np.sort(exact_scores)[:, -10:]).all()
    assert (scores[scores > 0] == exact_scores[scores > 0]).all()


def test_neighbors_are_independent_of_partitions_blocks_and_threads(monkeypatch, tmp_path):
    # Each term has more papers than the search keeps, so the result is approximate.
    weights = make_weights(2500, 0.2)
    expected_scores = find_scores([weights], threads=1)
    monkeypatch.setattr(neighbors, "MIN_BLOCK_ROWS", 300)
    partitions = np.split(weights, [1, 800, 1900])
    assert (find_scores(partitions, 2, tmp_path) == expected_scores).all()
    assert not list(tmp_path.iterdir())


def test_little_memory_partitions_the_stored_vectors_without_changing_the_scores(
    warehouse, monkeypatch
):
    entries = sparse.coo_matrix(make_weights(600, 0.05))
    vectors = pa.table({"doc_id": 7 * entries.row, "term_id": entries.col, "weight": entries.data})
    warehouse.db.register("test_vectors", vectors)
    partition_counts = []

    def find_nearest_rows(matrix, *arguments):
        partition_counts.append(len(matrix))
        return neighbors.find_nearest_rows(matrix, *arguments)

    monkeypatch.setattr(search, "find_nearest_rows", find_nearest_rows)
    scores = []
    # The rows need 2.6 MB. Of 1 MB, 0.42 MB is not partitioned, so 0.58 MB is available.
    for memory in (10**9, 10**6):
        monkeypatch.setattr(search, "PYTHON_MEMORY_FRACTION", memory / warehouse.resources.memory)
        create_table(warehouse, "scores", "doc_id BIGINT, neighbor_id BIGINT, score DOUBLE", [])
        search.insert_neighbors(warehouse, "test_vectors", "scores")
        scores.append(fetch_all(warehouse, "FROM scores ORDER BY ALL"))
    assert partition_counts == [1, 5]
    assert scores[0] == scores[1] and len(scores[0]) == 600 * 40
