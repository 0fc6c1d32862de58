"""Rows of delimited text. Quoting is parsed strictly, so an unmatched quote cannot merge rows."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

import pyarrow as pa
from pyarrow import csv as arrow_csv

from ..common.errors import InvalidInputError
from .streams import MAX_RECORD_BYTES, MEGABYTE, Member

DELIMITERS = ",;\t|"
type NumberedRow = tuple[int, list[str]]  # A line number and the row's fields.
MAX_BLANK_ROWS = 1_100_000  # Consecutive. Excel may write all 1,048,576 rows of a sheet.
_BATCH_CHARACTERS = 4_000_000
_ROW_OVERHEAD_CHARACTERS = 50

csv.field_size_limit(MAX_RECORD_BYTES)


def normalize_column_name(name: object) -> str:
    return re.sub(r"[\W_]+", "_", str(name).lower()).strip("_")


def split_first_rows(head: bytes, row_count: int) -> dict[str, list[NumberedRow]]:
    """The first `row_count` lines of `head`, split once by each of DELIMITERS."""
    text = codecs.getincrementaldecoder("utf-8")().decode(head)
    lines = [line.rstrip("\r\n") for line in islice(io.StringIO(text, newline=""), row_count)]
    return {
        delimiter: [
            (number, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
            for number, line in enumerate(lines, 1)
        ]
        for delimiter in DELIMITERS
    }


def read_batches(
    member: Member, delimiter: str, header_line: int, header: list[str], column_indices: list[int]
) -> Iterator[pa.Table]:
    """Yield the columns `column_indices` of the rows after `header_line`, with the column `line`.

    Arrow parses the leading numeric-only blocks, and the `csv` module everything after them.
    """
    blocks = (block for block, _ in member.iter_blocks(b"\n", b"\r", block_bytes=4 * MEGABYTE))
    first_block = _skip_lines(next(blocks, b""), header_line)
    line = header_line + 1
    for block in chain([first_block], blocks):
        table = _parse_numeric_block(block, delimiter, header, column_indices)
        if table is None:
            rows = _parse_rows(member.name, chain([block], blocks), delimiter, line, len(header))
            yield from batch_rows(rows, header, column_indices)
            return
        yield table.append_column("line", pa.arange(line, line + len(table)))
        line += len(table)


def batch_rows(
    rows: Iterable[NumberedRow], header: list[str], column_indices: list[int]
) -> Iterator[pa.Table]:
    """Convert `rows` to Arrow. Short rows are padded; blank rows and repeated headers skipped."""
    buffered_rows: list[list[str]] = []
    line_numbers: list[int] = []
    character_count, first_index = 0, column_indices[0]

    def build_batch() -> pa.Table:
        columns = {
            header[index]: pa.array([row[index] or None for row in buffered_rows], pa.string())
            for index in column_indices
        }
        return pa.table(columns | {"line": pa.array(line_numbers, pa.int64())})

    for line, row in rows:
        text = "".join(row)
        if not text.strip():
            continue
        row += [""] * (len(header) - len(row))
        # One field is tested first, because normalizing every field of every row is slow.
        field = row[first_index]
        may_be_header = (
            not field[-2:].isdigit() and normalize_column_name(field[:60]) == header[first_index]
        )
        if may_be_header and list(map(normalize_column_name, row[: len(header)])) == header:
            continue
        buffered_rows.append(row)
        line_numbers.append(line)
        character_count += len(text) + _ROW_OVERHEAD_CHARACTERS
        if character_count >= _BATCH_CHARACTERS:
            yield build_batch()
            buffered_rows, line_numbers, character_count = [], [], 0
    yield build_batch()


def _skip_lines(block: bytes, line_count: int) -> bytes:
    return block[sum(map(len, block[:100_000].splitlines(keepends=True)[:line_count])) :]


def _parse_numeric_block(
    block: bytes, delimiter: str, header: list[str], column_indices: list[int]
) -> pa.Table | None:
    """The fast path for link files. Return None unless `block` has only complete numeric rows."""
    if block.translate(None, f"0123456789.\r\n{delimiter}".encode()):
        return None
    with suppress(pa.ArrowInvalid):
        unique_names = list(map(str, range(len(header))))
        table = arrow_csv.read_csv(
            pa.py_buffer(block),
            arrow_csv.ReadOptions(
                column_names=unique_names, use_threads=False, block_size=len(block) + 1
            ),
            arrow_csv.ParseOptions(delimiter=delimiter, ignore_empty_lines=False),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(unique_names, pa.string()), strings_can_be_null=True
            ),
        )
        if not table[0].null_count:
            return table.rename_columns(header).select(column_indices)
    return None


def _parse_rows(
    name: str, blocks: Iterable[bytes], delimiter: str, first_line: int, column_count: int
) -> Iterator[NumberedRow]:
    line_text = ""

    def iter_lines() -> Iterator[str]:
        nonlocal line_text
        for block in blocks:
            for line_text in io.StringIO(block.decode(), newline=""):
                may_need_escaping = delimiter == "\t" and '"' in line_text
                yield _escape_quotes(line_text, column_count) if may_need_escaping else line_text

    reader = csv.reader(iter_lines(), delimiter=delimiter, strict=True, skipinitialspace=True)
    line, blank_count = first_line, 0
    try:
        for row in reader:
            blank_count = 0 if any(map(str.strip, row)) else blank_count + 1
            if blank_count > MAX_BLANK_ROWS:
                raise InvalidInputError(
                    f"{name}, line {line}: the limit of {MAX_BLANK_ROWS:,} consecutive empty rows "
                    "is exceeded. Delete them."
                )
            if len(row) > column_count and "".join(row[column_count:]).strip():
                raise InvalidInputError(
                    f"{name}, line {line}: the row has {len(row)} fields and the header has "
                    f"{column_count}. Quote every field that contains {delimiter!r}, or export the "
                    "file again."
                )
            if 1 < len(row) < column_count and not line_text.endswith(("\n", "\r")):
                raise InvalidInputError(f"{name}, line {line}: the file is truncated in this row.")
            yield line, row
            line = first_line + reader.line_num
    except csv.Error as error:
        raise InvalidInputError(
            f"{name}, line {line}: a quoted field is not terminated correctly ({error}). The file "
            "may be truncated, or a quote inside a field was not doubled."
        ) from error


def _escape_quotes(line: str, column_count: int) -> str:
    """Quote the fields that start with a literal quote: TSV is often written without quoting."""
    content = line.rstrip("\r\n")
    fields = content.split("\t")
    # An unterminated quote in the last field may continue on the next line.
    if len(fields) != column_count or (fields[-1].startswith('"') and fields[-1].count('"') % 2):
        return line
    escaped_fields = (
        field if field[:1] != '"' or _is_quoted(field) else '"{}"'.format(field.replace('"', '""'))
        for field in fields
    )
    return "\t".join(escaped_fields) + line[len(content) :]


def _is_quoted(field: str) -> bool:
    return len(field) > 1 and field.endswith('"') and '"' not in field[1:-1].replace('""', "")
