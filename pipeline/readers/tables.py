"""Open delimited text, workbooks and Parquet files as tables, and locate their header rows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
lazy import python_calamine

from ..common.errors import InvalidInputError
from . import delimited
from .delimited import normalize_column_name
from .streams import PARQUET_SIGNATURE, Member, is_workbook
lazy from .parquet import ParquetReader

type HeaderPredicate = Callable[[list[str]], bool]
MAX_HEADER_LINE = 50
MAX_SHEET_CELLS = 50_000_000
_OUTLYING_CELLS_HINT = "Delete any cells far outside the table, or save it as CSV."


class HeaderNotFoundError(Exception):
    """No row has the required column names. `candidate_row` is the most likely header."""

    def __init__(self, candidate_row: list[Any]):
        super().__init__(candidate_row)
        self.candidate_row = candidate_row


@dataclass
class Table:
    header: list[str]  # Normalized column names.
    raw_header: list[Any]
    # Takes column indices. Yields batches of those columns, with the added column `line`.
    read_columns: Callable[[list[int]], Iterable[pa.Table]]
    has_decimal_comma: bool = False
    is_synthetic: bool = False


def open_tables(member: Member, is_header: HeaderPredicate) -> list[Table]:
    """The file's table, or each of its worksheets, that has a row satisfying `is_header`."""
    if member.head.startswith(PARQUET_SIGNATURE):
        return [_open_parquet(member, is_header)]
    if is_workbook(member.head):
        return _open_sheets(member, is_header)
    if b"\0" in member.head:
        raise InvalidInputError(f"{member.name} is binary data in an unsupported format.")
    return [_open_delimited(member, is_header)]


def convert_to_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """`column` as trimmed text, with empty values as NULL and lists joined by semicolons."""
    if pa.types.is_nested(column.type):
        column = pc.binary_join(column.cast(pa.list_(pa.string())), "; ")
    elif pa.types.is_floating(column.type):
        # Arrow's cast writes large integral values with an exponent, which would corrupt ids.
        values = column.to_pylist()
        column = pa.array([None if value is None else _format_value(value) for value in values])
    text = pc.utf8_trim_whitespace(pc.replace_substring(column.cast(pa.string()), "\xa0", " "))
    return pc.if_else(pc.equal(text, ""), None, text)


def create_header_error(name: str, candidate_row: list[Any], expected: str) -> InvalidInputError:
    """The error for the file `name`, whose `candidate_row` lacks the columns in `expected`."""
    fields = [text[:30] for field in candidate_row if (text := str(field).strip())]
    if not fields:
        return InvalidInputError(f"{name} is empty.")
    preview = ", ".join(map(repr, fields[:8])) + (", ..." if len(fields) > 8 else "")
    return InvalidInputError(f"{name} starts with {preview}, but topicatlas needs {expected}.")


def _find_header(
    rows: Iterable[tuple[int, list[Any]]], is_header: HeaderPredicate
) -> tuple[int, list[str]] | None:
    """The line number and normalized names of the first row that satisfies `is_header`."""
    candidates = [
        (line, header)
        for line, row in rows
        if is_header(header := list(map(normalize_column_name, row)))
    ]
    # A row with one name has the lowest priority: it may be a caption, such as "PMID".
    return min(candidates, key=lambda candidate: sum(map(bool, candidate[1])) == 1, default=None)


def _open_delimited(member: Member, is_header: HeaderPredicate) -> Table:
    rows_by_delimiter = delimited.split_first_rows(member.head, MAX_HEADER_LINE)
    candidates = [
        (delimiter, *match)
        for delimiter, rows in rows_by_delimiter.items()
        if (match := _find_header(rows, is_header))
    ]
    if not candidates:
        first_rows = (row for rows in rows_by_delimiter.values() for _, row in rows[:5])
        raise HeaderNotFoundError(max(first_rows, key=len, default=[]))
    # A wrong delimiter gives one field, which may still match a name: prefer the widest header.
    delimiter, header_line, header = max(
        candidates, key=lambda candidate: (len(candidate[2]), -candidate[1])
    )
    read_columns = partial(delimited.read_batches, member, delimiter, header_line, header)
    raw_header = rows_by_delimiter[delimiter][header_line - 1][1]
    return Table(header, raw_header, read_columns, has_decimal_comma=delimiter == ";")


def _open_sheets(member: Member, is_header: HeaderPredicate) -> list[Table]:
    try:
        workbook = python_calamine.CalamineWorkbook.from_filelike(member.open_seekable())
        sheets = {
            name: _read_sheet_rows(
                member, workbook.get_sheet_by_name(name, load_merged_cells=False)
            )
            for name in workbook.sheet_names
        }
    except python_calamine.CalamineError as error:
        raise InvalidInputError(
            f"{member.name} cannot be read as a workbook: {error}. {_OUTLYING_CELLS_HINT}"
        ) from error
    tables = []
    for name, rows in sheets.items():
        if match := _find_header(enumerate(rows[:MAX_HEADER_LINE], 1), is_header):
            tables.append(_create_sheet_table(rows, *match))
        elif rows:
            member.skipped_sheets.append(name)
    if not tables:
        first_rows = (row for rows in sheets.values() for row in rows[:5])
        raise HeaderNotFoundError(max(first_rows, key=len, default=[]))
    return tables


def _read_sheet_rows(member: Member, sheet: Any) -> list[list[Any]]:
    # The result is a dense grid, so one outlying cell could exhaust memory.
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MAX_SHEET_CELLS:
        raise InvalidInputError(
            f"{member.name}: a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells. "
            + _OUTLYING_CELLS_HINT
        )
    return sheet.to_python(skip_empty_area=False)


def _create_sheet_table(rows: list[list[Any]], header_line: int, header: list[str]) -> Table:
    def read_columns(column_indices: list[int]) -> Iterator[pa.Table]:
        text_rows = (list(map(_format_value, row)) for row in rows[header_line:])
        return delimited.batch_rows(enumerate(text_rows, header_line + 1), header, column_indices)

    return Table(header, rows[header_line - 1], read_columns)


def _format_value(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, date) else str(value)


def _open_parquet(member: Member, is_header: HeaderPredicate) -> Table:
    reader = ParquetReader(member)
    raw_names = reader.column_names
    header = list(map(normalize_column_name, raw_names))
    if not is_header(header):
        raise HeaderNotFoundError(raw_names)

    def read_columns(column_indices: list[int]) -> Iterator[pa.Table]:
        line = 1
        for batch in reader.iter_batches([raw_names[index] for index in column_indices]):
            columns = {header[index]: batch[raw_names[index]] for index in column_indices}
            yield pa.table(columns | {"line": pa.arange(line, line + len(batch))})
            line += len(batch)

    return Table(header, raw_names, read_columns, is_synthetic=reader.is_synthetic)
