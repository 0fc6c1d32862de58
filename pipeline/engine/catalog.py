"""The tables that topicatlas owns: their schema, state and comments. No other is modified."""

import re

from ..common.console import log_info
from ..common.errors import InvalidInputError
from .sql_files import SqlFile, get_table_files
from .sql_syntax import TableName, quote_identifier, quote_literal
from .warehouse import Row, Warehouse, to_rows

PUBLIC_SCHEMA, INTERNAL_SCHEMA = "main", "internal"
_STATE_COLUMNS = (
    "schema_name",
    "table_name",
    "fingerprint",
    "digest",
    "comment_digest",
    "completed_partitions",
)


def read_table_states(warehouse: Warehouse) -> dict[str, Row]:
    """The rows of `table_states` by table name. `kind` is None if the table was dropped."""
    rows = warehouse.fetch_rows("warehouse/queries/catalog/table_states")
    return {row["table_name"]: row for row in rows}


def get_digests(states: dict[str, Row]) -> dict[str, str]:
    return {name: state["digest"] for name, state in states.items() if state["digest"]}


def get_table_name(state: Row) -> TableName:
    return TableName(state["schema_name"], state["table_name"])


def list_user_tables(warehouse: Warehouse) -> set[TableName]:
    rows = warehouse.fetch_rows("warehouse/queries/catalog/user_tables")
    return {TableName(row["schema_name"], row["table_name"]) for row in rows}


def create_state(file: SqlFile, table: TableName) -> Row:
    """The state of an incomplete table, as `read_table_states` would return it."""
    return {
        "schema_name": table.schema,
        "table_name": table.name,
        "kind": file.kind,
        "fingerprint": None,
        "digest": None,
        "comment_digest": file.comment_digest,
        "completed_partitions": [],
    }


def write_state(warehouse: Warehouse, state: Row, *, is_new: bool = False) -> None:
    if not is_new:
        _delete_state(warehouse, state)
    warehouse.db.execute(
        f"INSERT INTO table_states ({', '.join(_STATE_COLUMNS)}) VALUES (?, ?, ?, ?, ?, ?)",
        [state[column] for column in _STATE_COLUMNS],
    )


def create_declared_table(warehouse: Warehouse, table: TableName, declaration: str) -> None:
    """Run a `CREATE TABLE` statement with `table` in place of the name that it declares."""
    definition = re.sub(r"^CREATE TABLE [^(]+", "", declaration)
    warehouse.db.execute(f"CREATE TABLE {table} {definition}")


def create_persistent_tables(warehouse: Warehouse, *, is_new: bool = False) -> None:
    """Create those that this warehouse never had, or that were dropped outside topicatlas."""
    files = [file for file in get_table_files().values() if file.is_persistent]
    if is_new:
        states_file = get_table_files()["table_states"]
        _create_persistent_table(warehouse, states_file, TableName(INTERNAL_SCHEMA, "table_states"))
    states, user_tables = read_table_states(warehouse), list_user_tables(warehouse)
    for file in files:
        if state := states.get(file.stem):
            if state["kind"]:
                continue
            log_info(f"Warning: the table {file.stem} was dropped. It is recreated, empty.")
            drop_table(warehouse, state)
        _create_persistent_table(warehouse, file, choose_table_name(warehouse, file, user_tables))


def drop_table(warehouse: Warehouse, state: Row) -> None:
    if state["kind"]:
        warehouse.db.execute(f"DROP {state['kind']} {get_table_name(state)}")
    _delete_state(warehouse, state)


def drop_temporary_tables(warehouse: Warehouse) -> None:
    query = "SELECT table_name, table_type FROM information_schema.tables WHERE table_catalog = ?"
    for row in to_rows(warehouse.db.execute(query, ["temp"])):
        kind = "VIEW" if row["table_type"] == "VIEW" else "TABLE"
        warehouse.db.execute(f"DROP {kind} temp.{row['table_name']}")


def write_comments(warehouse: Warehouse, file: SqlFile, table: TableName) -> list[str]:
    """Copy the header of `file` to the comments of `table` and its columns. Return the columns."""
    statements = [f"COMMENT ON {file.kind} {table} IS {quote_literal(file.description)}"]
    columns = warehouse.db.sql(f"FROM {table}").columns
    for column in columns:
        if column in file.column_comments:
            comment = quote_literal(file.column_comments[column])
            statements.append(f"COMMENT ON COLUMN {table}.{quote_identifier(column)} IS {comment}")
        elif not file.is_persistent:  # A user may have added a column to a persistent table.
            raise KeyError(f"sql/{file.name}.sql does not describe its column {column}")
    warehouse.db.execute(";".join(statements))
    return columns


def refresh_comments(warehouse: Warehouse, file: SqlFile, table: TableName) -> None:
    write_comments(warehouse, file, table)
    warehouse.db.execute(
        "UPDATE table_states SET comment_digest = ? WHERE table_name = ?",
        [file.comment_digest, file.stem],
    )


def _create_persistent_table(warehouse: Warehouse, file: SqlFile, table: TableName) -> None:
    create_declared_table(warehouse, table, file.body)
    write_comments(warehouse, file, table)
    write_state(warehouse, create_state(file, table) | {"digest": "empty"}, is_new=True)


def _delete_state(warehouse: Warehouse, state: Row) -> None:
    warehouse.db.execute("DELETE FROM table_states WHERE table_name = ?", [state["table_name"]])


def choose_table_name(
    warehouse: Warehouse, file: SqlFile, user_tables: set[TableName]
) -> TableName:
    """A public table whose name a user's table already has is stored in `internal`."""
    used_schemas = {table.schema for table in user_tables if table.name == file.stem}
    if INTERNAL_SCHEMA in used_schemas:
        raise InvalidInputError(
            f"{warehouse.path} has a user-defined table internal.{file.stem}, and the schema "
            "`internal` is reserved for topicatlas. Move that table to another schema."
        )
    if file.subject and PUBLIC_SCHEMA in used_schemas:
        log_info(f"{file.stem} is a user-defined table, so topicatlas uses internal.{file.stem}.")
    elif file.subject:
        return TableName(PUBLIC_SCHEMA, file.stem)
    return TableName(INTERNAL_SCHEMA, file.stem)
