"""Load the edge lists and classifications of custom models into the warehouse."""

from pathlib import Path
from typing import Any

import pyarrow as pa

from ...common.console import log_info
from ...common.errors import InvalidInputError
from ...common.formatting import format_count, format_list, format_number
from ...engine.warehouse import Warehouse
from ...readers.column_aliases import COLUMN_ALIASES, find_column
from ...readers.user_tables import read_table

QUERIES = "pairs/queries/custom_models"
# Keys of COLUMN_ALIASES. The first column of each kind identifies the header row.
COLUMNS_BY_KIND = {
    "edges": ("edge_source", "edge_target", "edge_weight"),
    "clusters": ("classified_paper", "class"),
}
PAPER_COLUMNS_BY_KIND = {"edges": ("source", "target"), "clusters": ("doc_id",)}


def load_custom_models(
    warehouse: Warehouse, models: list[dict[str, Any]], base_directory: Path
) -> list[dict[str, Any]]:
    """Replace all stored custom files with those of `models`, relative to `base_directory`.

    Return `models` with each path reduced to its file name, because reports show the settings.
    """
    with warehouse.open_transaction():
        for kind in COLUMNS_BY_KIND:
            table = f"custom_{kind}"
            warehouse.db.execute(f"DELETE FROM {table}")
            for model in models:
                if model[kind]:
                    path = base_directory / model[kind]
                    warehouse.insert_arrow(table, _parse_file(warehouse, path, kind, model["name"]))
            warehouse.mark_changed(table)
    return [
        model | {kind: Path(model[kind]).name for kind in COLUMNS_BY_KIND if model[kind]}
        for model in models
    ]


def _parse_file(warehouse: Warehouse, path: Path, kind: str, model_name: str) -> pa.Table:
    """Return the rows for the table `custom_<kind>`. Raise InvalidInputError on an invalid line."""
    file_rows = _read_columns(path, kind)
    rows = warehouse.fetch_arrow(f"{QUERIES}/{kind}", file_rows=file_rows, model=model_name)
    for error in warehouse.fetch_rows(f"{QUERIES}/first_error", parsed_rows=rows):
        raise InvalidInputError(f"{path}, line {error['line']}: {error['error_message']}.")
    paper_keys = pa.concat_tables(
        pa.table({"paper_key": rows[column]}) for column in PAPER_COLUMNS_BY_KIND[kind]
    )
    counts = warehouse.fetch_row(f"{QUERIES}/unmatched_count", paper_keys=paper_keys)
    log_info(
        f"Read {path.name} for the model {model_name}: {format_count(len(rows), 'line')}; "
        f"skipped {format_number(len(file_rows) - len(rows))} (blank); "
        f"{format_number(counts['unmatched_count'])} of its papers are not loaded."
    )
    return rows.drop_columns(["line", "error_message"])


def _read_columns(path: Path, kind: str) -> pa.Table:
    """Return the file's text columns under their canonical names. The weight defaults to 1."""
    table = read_table(path, COLUMN_ALIASES[COLUMNS_BY_KIND[kind][0]])
    columns = {"line": table["line"]}
    for column in COLUMNS_BY_KIND[kind]:
        if header := find_column(column, table.column_names):
            columns[column] = table[header]
        elif column == "edge_weight":
            columns[column] = pa.repeat("1", len(table))
        else:
            aliases = format_list(COLUMN_ALIASES[column], "or")
            raise InvalidInputError(f"{path} needs a column called {aliases}.")
    return pa.table(columns)
