"""Print rows to standard output as a text table, CSV or JSON."""

import csv
import shutil
import sys
from collections.abc import Iterable, Sequence

import duckdb
lazy import pyarrow as pa

from ..common.console import log_info
from .text_table import format_table

PIPED_WIDTH = 200
MAX_TABLE_ROWS = 1000


def print_table(
    headings: Sequence[str], rows: Iterable[Iterable[object]], piped_width: int = PIPED_WIDTH
) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else piped_width
    print("\n".join(format_table(headings, [list(row) for row in rows], width)))


def print_relation(relation: duckdb.DuckDBPyRelation, output_format: str) -> None:
    {"table": _print_first_rows, "csv": _print_csv, "json": _print_json}[output_format](relation)


def print_arrow(table: pa.Table, output_format: str) -> None:
    with duckdb.connect() as db:
        print_relation(db.from_arrow(table), output_format)


def _print_first_rows(relation: duckdb.DuckDBPyRelation) -> None:
    # Python would need a time zone library to receive a TIMESTAMPTZ.
    expressions = ", ".join(
        f"#{position}::VARCHAR" if "TIME ZONE" in str(column_type) else f"#{position}"
        for position, column_type in enumerate(relation.types, 1)
    )
    rows = relation.limit(MAX_TABLE_ROWS + 1).project(expressions).fetchall()
    print_table(relation.columns, rows[:MAX_TABLE_ROWS])
    if len(rows) > MAX_TABLE_ROWS:
        log_info(
            f"Only the first {MAX_TABLE_ROWS:,} rows are shown; --format csv or json prints all."
        )


def _print_csv(relation: duckdb.DuckDBPyRelation) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(relation.columns)
    writer.writerows(relation.project("COLUMNS(*)::VARCHAR").iter_rows())


def _print_json(relation: duckdb.DuckDBPyRelation) -> None:
    separator = "[\n"
    for (text,) in relation.set_alias("result_row").project("to_json(result_row)").iter_rows():
        sys.stdout.write(separator + text)
        separator = ",\n"
    print("[]" if separator == "[\n" else "\n]")
