"""Pass in-memory Arrow tables to the file readers, as temporary Parquet files."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from ..engine.warehouse import Warehouse

type Input = Path | pa.Table

# The stored path of a loaded table starts with this. It is under no real directory, so loading a
# directory never unloads the table as a deleted file.
MEMORY_PREFIX = f"<memory>{os.sep}"
_HASH_BATCH_SIZE = 50_000


def write_input_files(warehouse: Warehouse, inputs: Sequence[Input]) -> list[Path]:
    """A path for each input. The files of tables are deleted when `warehouse` closes."""
    directory = _get_table_directory(warehouse)
    return [item if isinstance(item, Path) else _write_table(item, directory) for item in inputs]


@contextmanager
def expose_as_source_files(warehouse: Warehouse, inputs: Sequence[Input]) -> Iterator[list[Path]]:
    """Like `write_input_files`, for loading. A table loaded before is an unchanged source file."""
    paths = write_input_files(warehouse, inputs)
    directory = _get_table_directory(warehouse)
    table_paths = [path for path in paths if path.parent == directory]
    try:
        for path in table_paths:
            for modified_ns in _move_source(warehouse, MEMORY_PREFIX + path.name, str(path)):
                os.utime(path, ns=(modified_ns, modified_ns))
        yield paths
    finally:
        for path in table_paths:
            _move_source(warehouse, str(path), MEMORY_PREFIX + path.name)


def _move_source(warehouse: Warehouse, old_path: str, new_path: str) -> list[int]:
    """Change a stored path without invalidating any table. Return the modification times."""
    rows = warehouse.fetch_rows(
        "warehouse/queries/memory_tables/move_source", old_path=old_path, new_path=new_path
    )
    return [row["modified_ns"] for row in rows]


def _get_table_directory(warehouse: Warehouse) -> Path:
    return warehouse.temporary_directory.resolve() / "tables"


def _write_table(table: pa.Table, directory: Path) -> Path:
    directory.mkdir(exist_ok=True)
    path = directory / f"table-{_hash_table(table)}.parquet"
    pq.write_table(table, path)
    return path


def _hash_table(table: pa.Table) -> str:
    """A digest of names and values, independent of chunking and of the Arrow version."""
    digest = hashlib.sha256(ascii(table.column_names).encode())
    for column in table.columns:
        for offset in range(0, len(column), _HASH_BATCH_SIZE):
            digest.update(ascii(column.slice(offset, _HASH_BATCH_SIZE).to_pylist()).encode())
    return digest.hexdigest()[:16]
