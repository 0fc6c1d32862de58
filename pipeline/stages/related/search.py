"""Load term vectors as a sparse matrix, search for neighbors, and store their scores."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_matrix

from ...common.resources import PYTHON_MEMORY_FRACTION
from ...engine.job import Job
from ...engine.warehouse import Warehouse
from .neighbors import find_nearest_rows
from .partitions import PartitionedMatrix

QUERIES = "related/queries/search"


def find_neighbors(job: Job) -> None:
    """Fill the step's output table from its `vectors` query."""
    vectors_table = f"{job.step.name}_vectors"
    job.warehouse.create_relation("TEMP VIEW", job.get_query_name("vectors"), vectors_table)
    insert_neighbors(job.warehouse, vectors_table, job.step.name, partial(job.show_progress, ""))


def insert_neighbors(
    warehouse: Warehouse,
    vectors_table: str,
    output_table: str,
    on_progress: Callable[[float], object] = lambda fraction: None,
) -> None:
    """Insert the nearest neighbors of each paper of `vectors_table` (doc_id, term_id, weight)."""
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/matrix_rows", vectors_table=vectors_table)
    partitions = warehouse.fetch_rows(
        f"{QUERIES}/matrix_partitions",
        memory_bytes=warehouse.resources.memory * PYTHON_MEMORY_FRACTION,
    )
    if not partitions:
        return
    vectors = PartitionedMatrix(
        (_load_partition(warehouse, vectors_table, **partition) for partition in partitions),
        warehouse.temporary_directory if len(partitions) > 1 else None,
    )
    with warehouse.reduce_memory_limit():
        neighbor_count = warehouse.settings["neighbor_count"]
        scores = find_nearest_rows(
            vectors, neighbor_count, warehouse.resources.threads, on_progress
        )
    del vectors
    for first_row, partition in zip(scores.boundaries, scores, strict=False):
        entries = partition.tocoo()
        warehouse.append_query(
            output_table,
            f"{QUERIES}/neighbor_scores",
            neighbor_entries=pa.table(
                [first_row + entries.row, entries.col, entries.data],
                ["row_index", "neighbor_index", "dot_product"],
            ),
        )


def _load_partition(
    warehouse: Warehouse, vectors_table: str, first_row: int, row_count: int, term_count: int
) -> csr_matrix:
    entries = warehouse.fetch_arrow(
        f"{QUERIES}/matrix_entries",
        vectors_table=vectors_table,
        first_row=first_row,
        row_count=row_count,
    )
    with warehouse.reduce_memory_limit():
        row_indices, term_ids, weights = (np.asarray(column) for column in entries.columns)
        del entries
        return csr_matrix((weights, (row_indices, term_ids)), (row_count, term_count))
