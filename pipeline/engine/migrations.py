"""Upgrade a warehouse to the current format, in one transaction.

`sql/migrations/format_<N>/` upgrades format N - 1: `renames.toml` lists renamed tables, and the
SQL files then run in name order. A new persistent table needs no migration: it is created empty.
"""

import tomllib

from ..common.console import log_info
from ..common.package import __version__
from . import catalog, sql_files
from .catalog import INTERNAL_SCHEMA
from .relocation import move_tables
from .sql_syntax import TableName
from .warehouse import Warehouse

FORMAT_VERSION = 2
# The fingerprint of a derived table that a previous format's release built.
MIGRATED_FINGERPRINT = "migrated"


def migrate_warehouse(warehouse: Warehouse, stored_version: int) -> None:
    log_info(f"Upgrading {warehouse.path} from format {stored_version} to {FORMAT_VERSION}.")
    db = warehouse.db
    with warehouse.open_transaction():
        for version in range(stored_version + 1, FORMAT_VERSION + 1):
            directory = f"migrations/format_{version}"
            renames = _read_renames(directory)
            if version == 2:
                _separate_schemas(warehouse, renames)
            for file in sql_files.list_sql_files(directory):
                warehouse.execute_file(file.name)
        db.execute(
            "UPDATE table_states SET fingerprint = ? WHERE fingerprint IS NOT NULL",
            [MIGRATED_FINGERPRINT],
        )
        catalog.create_persistent_tables(warehouse)
        db.execute(
            "UPDATE warehouse_format SET format_version = ?, release = ?",
            [FORMAT_VERSION, __version__],
        )


def has_migrated_tables(warehouse: Warehouse) -> bool:
    """Whether any derived table has not been rebuilt since the last migration."""
    query = "FROM table_states WHERE fingerprint = ? LIMIT 1"
    return bool(warehouse.db.execute(query, [MIGRATED_FINGERPRINT]).fetchall())


def _read_renames(directory: str) -> dict[str, str]:
    path = sql_files.SQL_DIRECTORY / directory / "renames.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _separate_schemas(warehouse: Warehouse, renames: dict[str, str]) -> None:
    """Format 1 has every table in `main`. Move those that are not public to `internal`."""
    db = warehouse.db
    public_tables = {name for name, file in sql_files.get_table_files().items() if file.subject}
    destinations = {
        name: TableName(INTERNAL_SCHEMA, renames.get(name, name))
        for (name,) in db.sql("SELECT table_name FROM main.table_states").fetchall()
        if name not in public_tables
    }
    db.execute(f"CREATE SCHEMA IF NOT EXISTS {INTERNAL_SCHEMA}")
    move_tables(warehouse, destinations)
    warehouse.search_internal_schema()
    db.execute("ALTER TABLE table_states ADD COLUMN schema_name VARCHAR DEFAULT 'main'")
    db.executemany(
        "UPDATE table_states SET schema_name = ?, table_name = ? WHERE table_name = ?",
        [[*destination, name] for name, destination in destinations.items()],
    )
