"""Approximate nearest rows of a sparse matrix by dot product.

Initial candidates match a paper's highest-weight terms with each term's highest-weight papers.
Each later iteration adds neighbors of neighbors. Only the candidate set is approximate: every
score is exact. Every selection sees a complete row, so the partitioning does not change the result.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise

import numpy as np
from scipy import sparse
from scipy.sparse import csr_matrix
from sparse_dot_topn import sp_matmul_topn

from .dot_products import compute_dot_products
from .partitions import PartitionedMatrix, concatenate_rows, select_columns

TERMS_PER_PAPER = 30
PAPERS_PER_TERM = 400
INITIAL_CANDIDATE_COUNT = 150
EXPANDED_NEIGHBOR_COUNT = 20
EXPANSION_CANDIDATE_COUNT = 200
MAX_EXPANSIONS = 6
# The search stops when an expansion replaces at most this fraction of the top neighbors.
CONVERGENCE_FRACTION = 0.08
# Sparse operations copy their operands, so a partition is processed in blocks of rows. Each
# block's product also copies the entire right operand, so the block count is limited.
MIN_BLOCK_ROWS = 10_000
MAX_BLOCKS = 100


def find_nearest_rows(
    vectors: PartitionedMatrix,
    neighbor_count: int,
    threads: int,
    on_progress: Callable[[float], object] = lambda fraction: None,
) -> PartitionedMatrix:
    """Return a square matrix of each row's dot products with its `neighbor_count` nearest rows."""
    with ThreadPoolExecutor(threads) as pool:
        search = _NeighborSearch(vectors, neighbor_count, threads, pool, on_progress)
        search.add_initial_candidates()
        neighbors = search.select_top_neighbors()
        for _ in range(MAX_EXPANSIONS):
            search.expand_neighbors(neighbors)
            previous_neighbors, neighbors = neighbors, search.select_top_neighbors()
            if _compute_changed_fraction(previous_neighbors, neighbors) <= CONVERGENCE_FRACTION:
                break
            del previous_neighbors  # The next expansion needs its memory.
        return search.scores


def _compute_changed_fraction(previous: PartitionedMatrix, current: PartitionedMatrix) -> float:
    """The fraction of the entries of `current` that `previous` does not have."""
    unchanged_count = total_count = 0
    for previous_rows, rows in zip(previous, current, strict=True):
        unchanged_count += previous_rows.sign().multiply(rows).nnz
        total_count += rows.nnz
    return 1 - unchanged_count / total_count if total_count else 0


class _NeighborSearch:
    def __init__(
        self,
        vectors: PartitionedMatrix,
        neighbor_count: int,
        threads: int,
        pool: Executor,
        on_progress: Callable[[float], object],
    ):
        self.vectors = vectors
        self.neighbor_count = neighbor_count
        self.threads, self.pool, self.on_progress = threads, pool, on_progress
        self.boundaries = vectors.boundaries
        self.row_count = self.boundaries[-1]
        self.block_rows = max(MIN_BLOCK_ROWS, self.row_count // MAX_BLOCKS)
        self.searched_rows = 0.0  # Over all iterations.
        self.get_identity = cache(partial(sparse.identity, dtype=np.int32, format="csr"))
        # The best `neighbor_count` dot products of each row so far.
        self.scores = self._store_partitions(
            csr_matrix((row_count, self.row_count), dtype=np.int32)
            for row_count in np.diff(self.boundaries)
        )

    def add_initial_candidates(self) -> None:
        term_rows = self.vectors.iter_transposed(self.vectors.find_column_boundaries())
        postings = concatenate_rows(self._select_largest(term_rows, PAPERS_PER_TERM))
        top_terms = self._select_largest(self.vectors, TERMS_PER_PAPER)
        self._add_candidates(top_terms, postings, INITIAL_CANDIDATE_COUNT)

    def select_top_neighbors(self) -> PartitionedMatrix:
        return self._store_partitions(self._select_largest(self.scores, EXPANDED_NEIGHBOR_COUNT))

    def expand_neighbors(self, neighbors: PartitionedMatrix) -> None:
        """Score the neighbors of `neighbors`, following links in both directions."""
        reverse_neighbors = self._select_largest(
            self.scores.iter_transposed(self.boundaries), EXPANDED_NEIGHBOR_COUNT
        )
        adjacency = concatenate_rows(
            forward.maximum(reverse).sign()
            for forward, reverse in zip(neighbors, reverse_neighbors, strict=True)
        )
        adjacency_rows = (adjacency[start:stop] for start, stop in pairwise(self.boundaries))
        self._add_candidates(adjacency_rows, adjacency, EXPANSION_CANDIDATE_COUNT)

    def _add_candidates(self, left: Iterable[csr_matrix], right: csr_matrix, count: int) -> None:
        """Score the `count` largest entries of each row of `left @ right`."""
        self.scores = self._store_partitions(
            self._score_partition(index, rows, right, count) for index, rows in enumerate(left)
        )
        # Scores are symmetric, so each (i, j) is also a candidate (j, i).
        transposed = self.scores.iter_transposed(self.boundaries)
        self.scores = self._store_partitions(
            concatenate_rows(
                self._merge_scores(rows[block], [reverse_rows[block]])
                for block in self._list_blocks(rows)
            )
            for rows, reverse_rows in zip(self.scores, transposed, strict=True)
        )

    def _score_partition(
        self, index: int, left: csr_matrix, right: csr_matrix, count: int
    ) -> csr_matrix:
        """The partition's best scores, including those of its new candidates."""
        blocks = self._list_blocks(left)
        diagonal = sparse.eye(
            left.shape[0], self.row_count, self.boundaries[index], dtype=bool, format="csr"
        )
        candidates = [
            self._multiply_top_n(left[block], right, count).astype(bool) > diagonal[block]
            for block in blocks
        ]
        scores, vectors = self.scores[index], self.vectors[index]
        products: list[list[csr_matrix]] = [[] for _ in blocks]
        for other_index, (start, stop) in enumerate(pairwise(self.boundaries)):
            other_vectors = vectors if other_index == index else self.vectors[other_index]
            for block, pairs, block_products in zip(blocks, candidates, products, strict=True):
                block_products.append(
                    compute_dot_products(
                        select_columns(pairs, start, stop), vectors[block], other_vectors, self.pool
                    )
                )
                self._report_progress(pairs.shape[0] / len(self.vectors))
        return concatenate_rows(
            self._merge_scores(scores[block], products.pop(0)) for block in blocks
        )

    def _merge_scores(self, scores: csr_matrix, column_ranges: list[csr_matrix]) -> csr_matrix:
        merged_scores = scores.maximum(sparse.hstack(column_ranges, "csr"))
        return next(self._select_largest([merged_scores], self.neighbor_count))

    def _select_largest(self, partitions: Iterable[csr_matrix], count: int) -> Iterator[csr_matrix]:
        """Keep the `count` largest entries of each row."""
        for rows in partitions:
            identity = self.get_identity(rows.shape[1])
            yield concatenate_rows(
                self._multiply_top_n(rows[block], identity, count)
                for block in self._list_blocks(rows)
            )

    def _multiply_top_n(self, left: csr_matrix, right: csr_matrix, count: int) -> csr_matrix:
        self._report_progress(0)  # The callback raises if the step is cancelled.
        product = sp_matmul_topn(left, right, top_n=count, n_threads=self.threads)
        product.sort_indices()  # A canonical order makes later tie-breaking deterministic.
        return product

    def _report_progress(self, row_count: float) -> None:
        """The number of iterations is unknown, so each counts as 40% of the remaining work."""
        self.searched_rows += row_count
        self.on_progress(1 - 0.6 ** (self.searched_rows / self.row_count))

    def _list_blocks(self, rows: csr_matrix) -> list[slice]:
        starts = range(0, rows.shape[0], self.block_rows)
        return [slice(start, start + self.block_rows) for start in starts]

    def _store_partitions(self, partitions: Iterable[csr_matrix]) -> PartitionedMatrix:
        return PartitionedMatrix(partitions, self.vectors.directory)
