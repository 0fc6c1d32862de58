"""Create, validate, upgrade and open the warehouse file."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from ..common.console import log_info
from ..common.errors import InvalidInputError, TopicAtlasError
from ..common.package import __version__
from ..common.resources import Resources
from .catalog import INTERNAL_SCHEMA, create_persistent_tables
from .migrations import FORMAT_VERSION, has_migrated_tables, migrate_warehouse
from .plan import Plan
from .runner import build_tables
from .sql_syntax import quote_literal
from .warehouse import Warehouse

_HEADER_BYTES = 3 * 4096


class FileAccessError(TopicAtlasError):
    """The warehouse file is locked by another process, or its permissions forbid the access."""


@contextmanager
def open_for_writing(path: Path, plan: Plan, resources: Resources) -> Iterator[Warehouse]:
    """Open a warehouse, creating or migrating it. An error deletes a new, empty one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    is_unused = False
    try:
        with _open_file(path, plan, resources, write=True) as (warehouse, stored_version):
            if stored_version and stored_version < FORMAT_VERSION:
                migrate_warehouse(warehouse, stored_version)
            _initialize_tables(warehouse, is_new=not stored_version)
            try:
                yield warehouse
            except TopicAtlasError:
                is_unused = not stored_version and not _has_sources(warehouse)
                raise
    finally:
        if is_unused:
            path.unlink()


@contextmanager
def open_for_reading(
    path: Path, plan: Plan, resources: Resources, *, rebuild: bool = True, in_place: bool = True
) -> Iterator[Warehouse]:
    """Open a warehouse read-only, after migrating it if it has a previous format.

    With `rebuild`, derived tables from the previous format are also rebuilt. A temporary copy is
    upgraded instead if `in_place` is false, or if the file is locked or read-only.
    """
    require_warehouse(path)
    with _open_file(path, plan, resources, write=False) as (warehouse, stored_version):
        if stored_version == FORMAT_VERSION and not (rebuild and has_migrated_tables(warehouse)):
            yield warehouse
            return
    with tempfile.TemporaryDirectory(prefix="topicatlas-") as directory:
        upgraded_path = path
        if not (in_place and _try_upgrade(path, plan, resources, rebuild)):
            log_info(f"{path} is left unchanged, and a temporary copy is upgraded.")
            upgraded_path = _copy_database(path, Path(directory))
            _upgrade_file(upgraded_path, plan, resources, rebuild)
        with _open_file(upgraded_path, plan, resources, write=False) as (warehouse, _):
            warehouse.path = path
            yield warehouse


@contextmanager
def open_file_or_copy(path: Path, plan: Plan, resources: Resources) -> Iterator[Warehouse]:
    """Open a warehouse for writing, or a temporary copy if other readers or permissions forbid it.

    Derived tables from a previous format are rebuilt first.
    """
    with ExitStack() as cleanup:
        try:
            warehouse = cleanup.enter_context(open_for_writing(path, plan, resources))
        except FileAccessError, PermissionError:
            directory = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="topicatlas-"))
            with _open_file(path, plan, resources, write=False):  # Fails during another write.
                copy_path = _copy_database(path, Path(directory))
            log_info(f"{path} is read-only or open elsewhere, so nothing is stored in it.")
            warehouse = cleanup.enter_context(open_for_writing(copy_path, plan, resources))
            warehouse.path = path
        if has_migrated_tables(warehouse):
            _rebuild_tables(warehouse)
        yield warehouse


def require_warehouse(path: Path) -> None:
    if not path.exists() or _is_truncated_header(path):
        raise InvalidInputError(
            f"There is no warehouse at {path}. Create one with `run-all` or `load`."
        )


def _has_sources(warehouse: Warehouse) -> bool:
    return bool(warehouse.db.sql("FROM sources LIMIT 1").fetchall())


def _try_upgrade(path: Path, plan: Plan, resources: Resources, rebuild: bool) -> bool:
    try:
        _upgrade_file(path, plan, resources, rebuild)
    except FileAccessError, PermissionError:
        return False
    return True


def _upgrade_file(path: Path, plan: Plan, resources: Resources, rebuild: bool) -> None:
    with open_for_writing(path, plan, resources) as warehouse:
        if rebuild:
            _rebuild_tables(warehouse)


def _rebuild_tables(warehouse: Warehouse) -> None:
    log_info("Rebuilding the derived tables for this release. Topic numbers may change.")
    build_tables(warehouse)


def _copy_database(path: Path, directory: Path) -> Path:
    for source in (path, path.with_name(f"{path.name}.wal")):
        if source.exists():
            shutil.copyfile(source, directory / source.name)
    return directory / path.name


def _initialize_tables(warehouse: Warehouse, is_new: bool) -> None:
    with warehouse.open_transaction():
        if is_new:
            warehouse.db.execute(f"CREATE SCHEMA IF NOT EXISTS {INTERNAL_SCHEMA}")
            warehouse.search_internal_schema()
        create_persistent_tables(warehouse, is_new=is_new)
        if is_new:
            warehouse.db.execute(
                "INSERT INTO warehouse_format VALUES (?, ?)", [FORMAT_VERSION, __version__]
            )


@contextmanager
def _open_file(
    path: Path, plan: Plan, resources: Resources, write: bool
) -> Iterator[tuple[Warehouse, int | None]]:
    """Yield the warehouse and its format version, which is None for a new file."""
    with ExitStack() as cleanup:
        db = _connect_database(path, resources, write)
        cleanup.callback(db.close)
        # A new file is detected under DuckDB's lock, so only one of two first runs creates it.
        stored_version = None if write and _is_empty(db) else _read_format_version(db, path)
        temporary_directory = _create_temporary_directory(path, write)
        cleanup.callback(shutil.rmtree, temporary_directory, ignore_errors=True)
        cleanup.callback(db.close)  # DuckDB spills into the directory, so it closes first.
        db.execute("SET temp_directory = ?", [str(temporary_directory / "spill")])
        warehouse = Warehouse(db, path, plan, resources, temporary_directory)
        if stored_version and stored_version > 1:
            warehouse.search_internal_schema()
        yield warehouse, stored_version


def _connect_database(path: Path, resources: Resources, write: bool) -> duckdb.DuckDBPyConnection:
    config: dict[str, Any] = {
        "storage_compatibility_version": "v1.2.0",  # DuckDB 1.x clients can open the file.
        "autoinstall_known_extensions": False,
        "python_enable_replacements": False,
        "memory_limit": f"{resources.duckdb_memory}B",
        "threads": resources.threads,
        "checkpoint_threshold": "128MB",  # Each checkpoint rewrites the metadata of every table.
    }
    try:
        # An absolute path is never interpreted as a URL or as ":memory:".
        if path.name.partition(".")[0].lower() != INTERNAL_SCHEMA:
            db = duckdb.connect(path.absolute(), read_only=not write, config=config)
        else:  # A catalog with the name of a schema makes qualified names ambiguous.
            db = duckdb.connect(config=config).execute(
                f"ATTACH {quote_literal(path.absolute())} AS warehouse (READ_ONLY {not write}); "
                "USE warehouse"
            )
    except duckdb.Error as error:
        if re.search(
            "Could not set lock|another process|is already open in|different configuration",
            str(error),
        ):
            raise FileAccessError(
                f"{path} is open in another program or another run. "
                "Close it there, or wait for that run to end, and retry."
            ) from error
        if "Could not write" in str(error):
            raise
        if re.search("Permission denied|Read-only file system|Access is denied", str(error)):
            raise FileAccessError(
                f"There is no permission to {'write' if write else 'read'} {path}. Change its "
                "permissions, or copy it and pass the copy as --warehouse."
            ) from error
        if write and _is_truncated_header(path):
            path.unlink()
            return _connect_database(path, resources, write)
        raise InvalidInputError(
            f"{path} is not a topicatlas warehouse, or is corrupt. "
            f"Pass a new path as --warehouse. DuckDB error: {error}"
        ) from error
    return db.execute("SET enable_progress_bar = false")


def _is_truncated_header(path: Path) -> bool:
    """Whether the file is only part of a DuckDB header, as a kill or a full disk can leave."""
    if not path.is_file() or path.stat().st_size >= _HEADER_BYTES:
        return False
    content = path.read_bytes()
    return not content or content[8:12] == b"DUCK"


def _is_empty(db: duckdb.DuckDBPyConnection) -> bool:
    return not db.sql("FROM information_schema.tables LIMIT 1").fetchall()


def _read_format_version(db: duckdb.DuckDBPyConnection, path: Path) -> int:
    if _is_empty(db):
        raise InvalidInputError(f"{path} is empty. Load data into it with `run-all` or `load`.")
    try:
        [(version, release)] = db.sql("FROM warehouse_format").fetchall()
    except duckdb.CatalogException:
        raise InvalidInputError(
            f"{path} is not a topicatlas warehouse. Pass a new path as --warehouse."
        ) from None
    if version > FORMAT_VERSION:
        raise InvalidInputError(
            f"{path} has format {version}, from topicatlas {release}; this release "
            f"({__version__}) reads up to format {FORMAT_VERSION}. Upgrade topicatlas."
        )
    return int(version)


def _create_temporary_directory(path: Path, write: bool) -> Path:
    if not write:
        # Readers share the file, and its directory may be read-only.
        return Path(tempfile.mkdtemp(prefix="topicatlas-"))
    directory = path.with_name(f"{path.name}.tmp")
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    return directory
