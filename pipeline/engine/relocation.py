"""Move tables and views between schemas, for which DuckDB has no statement."""

import re
from graphlib import TopologicalSorter

import duckdb

from .catalog import PUBLIC_SCHEMA, create_declared_table
from .sql_syntax import (
    TableName,
    list_table_references,
    quote_identifier,
    quote_literal,
    replace_table_references,
)
from .warehouse import Row, Warehouse

# DuckDB's own spelling of a view: the name, an optional column list, and the query.
_VIEW_DEFINITION = re.compile(
    r'CREATE VIEW (?:"[^"]*"|[^" ])+ (?P<columns>\((?:"[^"]*"|[^")])*\) )?AS (?P<query>.*);',
    re.DOTALL,
)


def move_tables(warehouse: Warehouse, destinations: dict[str, TableName]) -> None:
    """Move the tables and views of `main` that `destinations` names, with their comments.

    Every view that reads one, user-defined views included, is redirected to the new name.
    """
    relations = warehouse.fetch_rows("warehouse/queries/catalog/definitions")
    moved = [row for row in relations if _is_moved(row, destinations)]
    for row in moved:
        if row["kind"] == "TABLE":
            source, destination = _get_name(row), destinations[row["name"]]
            create_declared_table(warehouse, destination, row["definition"])
            warehouse.db.execute(f"INSERT INTO {destination} FROM {source}")
            _copy_comments(warehouse, row, destination)
    _redirect_views(warehouse, [row for row in relations if row["kind"] == "VIEW"], destinations)
    for row in moved:
        warehouse.db.execute(f"DROP {row['kind']} {_get_name(row)}")


def _get_name(relation: Row) -> TableName:
    return TableName(relation["schema_name"], relation["name"])


def _is_moved(relation: Row, destinations: dict[str, TableName]) -> bool:
    return relation["schema_name"] == PUBLIC_SCHEMA and relation["name"] in destinations


def _redirect_views(
    warehouse: Warehouse, views: list[Row], destinations: dict[str, TableName]
) -> None:
    parts = {
        _get_name(view): (view, match)
        for view in views
        if (match := _VIEW_DEFINITION.fullmatch(view["definition"]))
    }
    dependencies = {
        name: {TableName(PUBLIC_SCHEMA, table) for table in list_table_references(match["query"])}
        - {name}
        for name, (_, match) in parts.items()
    }
    with warehouse.open_cursor(is_public=True) as committed_state:
        for name in filter(parts.__contains__, TopologicalSorter(dependencies).static_order()):
            view, match = parts[name]
            # In a user's schema, an unqualified name refers to that schema's table first.
            shadowed = view["sibling_names"] if name.schema != PUBLIC_SCHEMA else ()
            visible = {key: table for key, table in destinations.items() if key not in shadowed}
            destination = destinations[name.name] if _is_moved(view, destinations) else name
            if destination != name:  # Outside `main`, its other inputs need qualifying too.
                visible = {table.name: table for table in dependencies[name]} | visible
            query = replace_table_references(match["query"], visible)
            if query != match["query"] and _is_valid_view(committed_state, name):
                columns = match["columns"] or ""
                warehouse.db.execute(f"CREATE OR REPLACE VIEW {destination} {columns}AS {query}")
                _copy_comments(warehouse, view, destination)


def _is_valid_view(connection: duckdb.DuckDBPyConnection, name: TableName) -> bool:
    """Recreating a view that already fails to bind would abort the whole transaction."""
    try:
        connection.sql(f"FROM {name}")
    except duckdb.Error:
        return False
    return True


def _copy_comments(warehouse: Warehouse, relation: Row, destination: TableName) -> None:
    targets = {f"{relation['kind']} {destination}": relation["comment"]} | {
        f"COLUMN {destination}.{quote_identifier(column)}": comment
        for column, comment in (relation["column_comments"] or {}).items()
    }
    for target, comment in targets.items():
        if comment:
            warehouse.db.execute(f"COMMENT ON {target} IS {quote_literal(comment)}")
