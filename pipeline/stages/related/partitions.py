"""A sparse matrix that can exceed memory, as partitions of consecutive rows."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile
from weakref import finalize

import numpy as np
from scipy import sparse
from scipy.sparse import csr_matrix


class PartitionedMatrix:
    """With a `directory`, each partition is in a file until it is read. Otherwise, in memory."""

    def __init__(self, partitions: Iterable[csr_matrix], directory: Path | None = None):
        self.directory = directory
        self.boundaries = [0]  # Each partition's first row, and then the row count.
        self._partitions: list[csr_matrix | Path] = []
        for partition in partitions:
            self.boundaries.append(self.boundaries[-1] + partition.shape[0])
            self.column_count = partition.shape[1]
            self._partitions.append(self._write_file(partition) if directory else partition)
            del partition  # The next partition is computed without this one in memory.

    def __len__(self) -> int:
        return len(self._partitions)

    def __getitem__(self, index: int) -> csr_matrix:
        partition = self._partitions[index]
        if not isinstance(partition, Path):
            return partition
        with partition.open("rb") as file:
            return pickle.load(file)

    def __iter__(self) -> Iterator[csr_matrix]:
        return map(self.__getitem__, range(len(self)))

    def iter_transposed(self, boundaries: Sequence[int]) -> Iterator[csr_matrix]:
        """The partitions of the transposed matrix that start at `boundaries`."""
        for start, stop in pairwise(boundaries):
            yield concatenate_rows(select_columns(rows, start, stop) for rows in self).T.tocsr()

    def find_column_boundaries(self) -> list[int]:
        """Ranges of columns with about as many entries as a partition."""
        entry_counts = np.cumsum(sum(rows.getnnz(axis=0).astype(np.int64) for rows in self))
        starts = entry_counts.searchsorted(entry_counts[-1] * np.arange(1, len(self)) / len(self))
        return sorted({0, *starts.tolist(), self.column_count})

    def _write_file(self, partition: csr_matrix) -> Path:
        with NamedTemporaryFile(dir=self.directory, delete=False) as file:
            pickle.dump(partition, file)
        finalize(self, Path(file.name).unlink, missing_ok=True)
        return Path(file.name)


def select_columns(matrix: csr_matrix, start: int, stop: int) -> csr_matrix:
    return matrix if stop - start == matrix.shape[1] else matrix[:, start:stop]


def concatenate_rows(blocks: Iterable[csr_matrix]) -> csr_matrix:
    first_block, *other_blocks = blocks
    return sparse.vstack([first_block, *other_blocks], "csr") if other_blocks else first_block
