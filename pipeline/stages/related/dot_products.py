"""Dot products of selected pairs of rows of two sparse matrices."""

from concurrent.futures import Executor
from functools import partial

import numpy as np
from scipy.sparse import csr_matrix

BATCH_ROWS = 64


def compute_dot_products(
    pairs: csr_matrix, left: csr_matrix, right: csr_matrix, pool: Executor
) -> csr_matrix:
    """For each entry (i, j) of `pairs`, the dot product of `left[i]` and `right[j]`."""
    compute_batch = partial(_compute_batch, pairs, left, right)
    products = np.concatenate(list(pool.map(compute_batch, range(0, pairs.shape[0], BATCH_ROWS))))
    return csr_matrix((products, pairs.indices, pairs.indptr), pairs.shape)


def _compute_batch(
    pairs: csr_matrix, left: csr_matrix, right: csr_matrix, first_row: int
) -> np.ndarray:
    """Compute one batch of rows of `pairs` with a single matrix-vector product.

    The batch's rows of `left` are concatenated into one dense vector, and the columns of each row
    of `right` are offset to the segment that it is paired with.
    """
    row_pointers = pairs.indptr[first_row : first_row + BATCH_ROWS + 1]
    row_count = len(row_pointers) - 1
    left_rows = left[first_row : first_row + row_count]
    right_rows = right[pairs.indices[row_pointers[0] : row_pointers[-1]]]
    # Only the columns of `left_rows` are in a segment. All others map to its first element.
    used_columns = np.unique(left_rows.indices)
    compact_columns = np.zeros(left.shape[1], dtype=np.int32)
    compact_columns[used_columns] = np.arange(1, len(used_columns) + 1)
    segment_length = len(used_columns) + 1
    segments = csr_matrix(
        (left_rows.data, compact_columns[left_rows.indices], left_rows.indptr),
        (row_count, segment_length),
    )
    entry_counts = np.diff(right_rows.indptr[row_pointers - row_pointers[0]])
    column_indices = compact_columns.take(right_rows.indices)
    column_indices += np.repeat(np.arange(row_count, dtype=np.int32) * segment_length, entry_counts)
    offset_rows = csr_matrix(
        (right_rows.data, column_indices, right_rows.indptr),
        (right_rows.shape[0], row_count * segment_length),
    )
    return offset_rows @ segments.toarray().ravel()
