"""The table `sources`: one row per loaded file and role."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

lazy import pyarrow as pa

from ... import readers
from ...common.formatting import format_examples
from ...engine.warehouse import Warehouse, to_rows

# Rows of each kind are cleaned by `sql/sources/queries/staging/<kind>` and stored in source_<kind>.
ROW_KINDS = ("records", "citations", "scores", "grant_links", "journals", "thesaurus")


@dataclass
class Source:
    """A row of `sources`. The fields that have defaults are set while the file is read."""

    source_id: int
    name: str
    path: str
    role: str
    digest: str
    byte_count: int
    modified_ns: int
    format: str = ""
    record_count: int = 0
    skipped_count: int = 0
    skipped_reasons: list[dict[str, Any]] = field(default_factory=list)
    has_papers: bool = False
    id_space: str | None = None
    is_synthetic: bool = False
    is_bulk: bool = False
    paper_set: int | None = None
    is_outgrown: bool = False
    reader_version: int = field(default_factory=lambda: readers.READER_VERSION)
    skipped_members: list[str] = field(default_factory=list)
    unread_columns: list[str] = field(default_factory=list)
    warnings: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def from_file(cls, path: Path, role: str) -> Self:
        stat = path.stat()
        digest = _compute_digest(path)
        source_id = int(hashlib.sha256(f"{role}:{digest}".encode()).hexdigest()[:12], 16)
        return cls(source_id, path.name, str(path), role, digest, stat.st_size, stat.st_mtime_ns)

    def copy_unread(self) -> Source:
        """The same file and role, without the results of reading it. A bulk file stays one."""
        identity = (self.source_id, self.name, self.path, self.role, self.digest)
        return Source(*identity, self.byte_count, self.modified_ns, is_bulk=self.is_bulk)

    @property
    def is_outdated(self) -> bool:
        return self.reader_version < readers.READER_VERSION

    def has_same_metadata(self) -> bool:
        """Whether the file at `path` has the recorded size and modification time."""
        try:
            stat = Path(self.path).stat()
        except OSError:
            return False
        return (stat.st_size, stat.st_mtime_ns) == (self.byte_count, self.modified_ns)

    def has_same_content(self) -> bool:
        """Whether the file is unchanged. It is hashed only if its modification time differs."""
        path = Path(self.path)
        try:
            return self.has_same_metadata() or (
                path.stat().st_size == self.byte_count and _compute_digest(path) == self.digest
            )
        except OSError:
            return False

    def is_under(self, paths: Iterable[Path]) -> bool:
        return any(f"{self.path}{os.sep}".startswith(f"{path}{os.sep}") for path in paths)


def list_sources(warehouse: Warehouse) -> list[Source]:
    return [Source(**row) for row in to_rows(warehouse.db.execute("FROM sources ORDER BY path"))]


def list_outdated_sources(warehouse: Warehouse) -> list[str]:
    """The names of sources that an older reader loaded and whose files are missing or changed."""
    return [
        source.name
        for source in list_sources(warehouse)
        if source.is_outdated and not source.has_same_content()
    ]


def format_source_names(sources: Iterable[Source]) -> str:
    return format_examples([source.name for source in sources])


def save_sources(warehouse: Warehouse, sources: list[Source]) -> None:
    """Insert or replace the rows of `sources`."""
    if not sources:
        return
    _delete_rows(warehouse, "sources", sources)
    schema = warehouse.db.sql("FROM sources LIMIT 0").to_arrow_table().schema
    warehouse.insert_arrow("sources", pa.Table.from_pylist(list(map(vars, sources)), schema))
    warehouse.mark_changed("sources")


def delete_sources(warehouse: Warehouse, sources: list[Source]) -> None:
    """Delete `sources` and every row that was loaded from them."""
    for table in ("sources", *(f"source_{kind}" for kind in ROW_KINDS)):
        if sources and _delete_rows(warehouse, table, sources):
            warehouse.mark_changed(table)


def _delete_rows(warehouse: Warehouse, table: str, sources: list[Source]) -> int:
    [(row_count,)] = warehouse.db.execute(
        f"DELETE FROM {table} WHERE source_id IN (SELECT unnest(?::BIGINT[]))",
        [[source.source_id for source in sources]],
    ).fetchall()
    return row_count


def _compute_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
