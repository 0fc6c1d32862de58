"""Write tables as CSV, Parquet or a workbook. Text is never evaluated as a formula."""

import codecs
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow.csv
import pyarrow.parquet
from duckdb import DuckDBPyRelation
lazy import xlsxwriter

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..engine.sql_syntax import quote_identifier
from ..engine.warehouse import Warehouse

BATCH_SIZE = 50_000
MAX_SHEET_ROWS = 1_048_575
MAX_CELL_LENGTH = 32_767
MAX_EXACT_NUMBER = 10**15 - 1  # Excel rounds larger numbers, such as a negative doc_id.
TEXT_COLUMN_WIDTH, NUMBER_COLUMN_WIDTH = 36, 13


@dataclass(frozen=True)
class Table:
    name: str
    rows: DuckDBPyRelation
    column_comments: dict[str, str]


def count_rows(rows: DuckDBPyRelation) -> int:
    return int(rows.shape[0])


def iter_rows(rows: DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    for batch in rows.to_arrow_reader(BATCH_SIZE):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def join_list_columns(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    return _convert_columns(rows, "VARCHAR[]", "nullif(array_to_string({}, '; '), '')")


def write_parquet(warehouse: Warehouse, table: Table, path: Path) -> None:
    batches = table.rows.to_arrow_reader(BATCH_SIZE)
    with pyarrow.parquet.ParquetWriter(path, batches.schema, compression="zstd") as writer:
        for batch in batches:
            writer.write_batch(batch)


def write_csv(warehouse: Warehouse, table: Table, path: Path) -> None:
    warehouse.execute_file("macros/escape_spreadsheet_text")
    batches = _convert_columns(
        table.rows, "VARCHAR", "escape_spreadsheet_text({})"
    ).to_arrow_reader(BATCH_SIZE)
    with path.open("wb") as file:
        file.write(codecs.BOM_UTF8)  # Without a BOM, Excel does not decode UTF-8.
        with pyarrow.csv.CSVWriter(file, batches.schema) as writer:
            for batch in batches:
                writer.write_batch(batch)


def write_workbook(warehouse: Warehouse, tables: Sequence[Table], path: Path) -> None:
    """Write one sheet per table, and a sheet of column descriptions."""
    for table in tables:
        if (row_count := count_rows(table.rows)) > MAX_SHEET_ROWS:
            raise InvalidInputError(
                f"{table.name} has {row_count:,} rows, and the limit of a sheet is "
                f"{MAX_SHEET_ROWS:,}. Pass --format csv or parquet, or select rows with --topic."
            )
    options = {"constant_memory": True, "tmpdir": warehouse.temporary_directory, "use_zip64": True}
    with path.open("wb") as file, xlsxwriter.Workbook(file, options) as workbook:
        for table in tables:
            is_text = [str(column_type) == "VARCHAR" for column_type in table.rows.types]
            is_text_by_column = dict(zip(table.rows.columns, is_text, strict=True))
            _write_sheet(workbook, table.name, is_text_by_column, iter_rows(table.rows))
        descriptions = (
            (table.name, column, table.column_comments[column])
            for table in tables
            for column in table.rows.columns
        )
        _write_sheet(
            workbook, "columns", dict.fromkeys(("sheet", "column", "meaning"), True), descriptions
        )


def _write_sheet(
    workbook: Any, name: str, is_text_by_column: dict[str, bool], rows: Iterator[tuple[Any, ...]]
) -> None:
    sheet = workbook.add_worksheet(name)
    sheet.write_row(0, 0, is_text_by_column, workbook.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for column_index, is_text in enumerate(is_text_by_column.values()):
        sheet.set_column(
            column_index, column_index, TEXT_COLUMN_WIDTH if is_text else NUMBER_COLUMN_WIDTH
        )
    row_index = truncated_count = 0
    for row_index, row in enumerate(rows, 1):
        for column_index, value in enumerate(row):
            if value is None:
                continue
            if isinstance(value, bool):
                sheet.write_boolean(row_index, column_index, value)
            elif isinstance(value, str) or abs(value) > MAX_EXACT_NUMBER:
                truncated_count += len(text := str(value)) > MAX_CELL_LENGTH
                sheet.write_string(
                    row_index, column_index, _escape_rich_text(text[:MAX_CELL_LENGTH])
                )
            else:
                sheet.write_number(row_index, column_index, value)
    sheet.autofilter(0, 0, row_index, len(is_text_by_column) - 1)
    if truncated_count:
        log_info(
            f"Truncated {format_count(truncated_count, 'cell')} of {name} "
            f"to Excel's limit of {MAX_CELL_LENGTH:,} characters."
        )


def _escape_rich_text(text: str) -> str:
    """XlsxWriter writes `<r>…</r>` as unescaped rich text XML. A trailing space prevents that."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


def _convert_columns(rows: DuckDBPyRelation, type_name: str, expression: str) -> DuckDBPyRelation:
    """Apply `expression`, a format string of SQL, to every column of type `type_name`."""
    columns = [
        f"{expression.format(quoted) if str(column_type) == type_name else quoted} AS {quoted}"
        for quoted, column_type in zip(map(quote_identifier, rows.columns), rows.types, strict=True)
    ]
    return rows.project(", ".join(columns))
