"""Assign new papers and texts to the topics of an existing map."""

from collections.abc import Sequence

import pyarrow as pa

from ..common.errors import InvalidInputError
from ..engine.warehouse import Warehouse
from ..stages.topics.assignment import assign_topics, require_map
from .memory_tables import Input, write_input_files
from .new_documents import read_new_documents
from .warehouse_file import WarehouseFile

OUTPUT_QUERIES = "topics/queries/assign/output"
MAX_RECOMMENDATIONS = 100


def assign_documents(
    file: WarehouseFile,
    inputs: Sequence[Input],
    texts: Sequence[str],
    *,
    max_neighbors: int = 0,
    max_experts: int = 0,
    is_csv: bool = False,
) -> pa.Table:
    """One row per paper of `inputs`, then one per text. `is_csv` escapes and flattens text."""
    if not inputs and not any(text.strip() for text in texts):
        raise InvalidInputError("Nothing to assign: pass files or --text.")
    for option, limit in (("neighbors", max_neighbors), ("experts", max_experts)):
        if not 0 <= limit <= MAX_RECOMMENDATIONS:
            raise InvalidInputError(
                f"--{option} must be between 0 and {MAX_RECOMMENDATIONS}, not {limit}."
            )
    with file.open_for_reading() as warehouse:
        require_map(warehouse)
        paths = write_input_files(warehouse, inputs)
        records = pa.concat_tables(
            [
                read_new_documents(paths, None, warehouse.resources),
                *(read_new_documents([], text) for text in texts),
            ]
        )
        assignments = assign_topics(warehouse, records.combine_chunks(), max_neighbors, max_experts)
        return _format_for_csv(warehouse, assignments) if is_csv else assignments


def _format_for_csv(warehouse: Warehouse, assignments: pa.Table) -> pa.Table:
    table = warehouse.fetch_arrow(f"{OUTPUT_QUERIES}/assignments_for_csv", assignments=assignments)
    for name in assignments.column_names[table.num_columns :]:
        column = warehouse.fetch_arrow(f"{OUTPUT_QUERIES}/{name}_for_csv", assignments=assignments)
        table = table.append_column(name, column[name])
    return table
