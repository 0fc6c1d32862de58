"""Read and store custom labels, hidden topics and excluded terms."""

from pathlib import Path

import pyarrow as pa

from ...common.errors import InvalidInputError
from ...engine.warehouse import Warehouse
from ...readers.column_aliases import COLUMN_ALIASES, find_column
from ...readers.user_tables import read_table

QUERIES = "topics/queries/label_overrides"
REQUEST_SCHEMA = pa.schema(
    dict.fromkeys(("source_location", "topic", "label", "hidden"), pa.string())
    | {"is_escaped": pa.bool_()}
)
# Exports escape formulas only in delimited text.
UNESCAPED_SUFFIXES = (".xlsx", ".parquet")


def build_label_override(topic: str, label: str | None, hidden: bool | None) -> pa.Table:
    """Return one request for `topic`, an id or a key. None leaves a stored value unchanged."""
    request = {"topic": topic, "label": label, "hidden": None if hidden is None else str(hidden)}
    return pa.Table.from_pylist([request], REQUEST_SCHEMA)


def read_label_overrides(path: Path) -> pa.Table:
    """Return one request per row of the table at `path`."""
    table = read_table(path, COLUMN_ALIASES["topic"])
    columns = {
        column: table[header]
        for column in ("topic", "label", "hidden")
        if (header := find_column(column, table.column_names))
    }
    if columns.keys().isdisjoint(("label", "hidden")):
        raise InvalidInputError(f"{path} needs a column called label or hidden.")
    defaults = dict.fromkeys(("label", "hidden"), pa.nulls(len(table), pa.string()))
    locations = [f"{path}, line {line}" for line in table["line"].to_pylist()]
    is_escaped = [path.suffix.lower() not in UNESCAPED_SUFFIXES] * len(table)
    columns |= {"source_location": locations, "is_escaped": is_escaped}
    return pa.table(defaults | columns, schema=REQUEST_SCHEMA)


def store_label_overrides(warehouse: Warehouse, requests: pa.Table, reset: bool = False) -> None:
    """Store all `requests`, or none if one is invalid. Call it inside a transaction."""
    overrides = warehouse.fetch_arrow(f"{QUERIES}/merged_overrides", requests=requests, reset=reset)
    for row in overrides.to_pylist():
        if row["error_message"]:
            location = row["source_location"] or "label"
            raise InvalidInputError(f"{location}: {row['error_message']}. Nothing was changed.")
    warehouse.execute_file(f"{QUERIES}/store_overrides", overrides=overrides)
    warehouse.mark_changed("user_topics")


def store_exclusions(warehouse: Warehouse, excluded: list[str], allowed: list[str]) -> None:
    """Add the terms in `excluded` to excluded_terms, and remove those in `allowed`."""
    warehouse.execute_file(f"{QUERIES}/store_exclusions", excluded=excluded, allowed=allowed)
    warehouse.mark_changed("excluded_terms")
