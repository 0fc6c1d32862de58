"""The CSV and tab-delimited containers.

Unlike a user's table, an export has the same number of fields in every row, so a short row is an
error. Blocks end between rows, so that worker processes can parse them.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import pyarrow as pa
from pyarrow import csv as arrow_csv

from ..batches import Chunk, ParsedRows
from ..delimited import normalize_column_name, split_first_rows
from ..streams import BLOCK_BYTES, MAX_RECORD_BYTES, Member
from ..tables import MAX_HEADER_LINE
from .schema import Vendor
from .tables import find_table_vendor
from .text_blocks import create_syntax_error, decode_chunk, normalize_chunk

# Only lines that match this are split, because most tables are not a vendor's.
_TITLE_COLUMN = re.compile(rb'(?:title|display.?name|\bti)"? *(?:[,;|\t\r]|$)', re.IGNORECASE)
_QUOTED_FIELD = re.compile(r'"(?:[^"]|"")*+"')
_MAX_JOINED_BLOCKS = MAX_RECORD_BYTES // BLOCK_BYTES
_ADVICE = "so the file is truncated or was edited. Export the records again."


@dataclass(frozen=True)
class Header:
    vendor: Vendor
    line: int
    delimiter: str
    raw_names: list[str]
    names: list[str]  # Normalized.


def find_header(head: bytes) -> Header | None:
    """The first line of `head` that is a vendor's header."""
    for line, text in enumerate(head.splitlines()[:MAX_HEADER_LINE], 1):
        if not _TITLE_COLUMN.search(text):
            continue
        for delimiter, [(_, row), *_] in split_first_rows(text, 1).items():
            names = list(map(normalize_column_name, row)) if len(row) > 1 else []
            if vendor := find_table_vendor(names):
                return Header(vendor, line, delimiter, row, names)
    return None


def iter_chunks(member: Member, header: Header) -> Iterator[Chunk]:
    parse = _RowParser(header).parse_chunk
    blocks = member.iter_blocks(b"\n", b"\r")
    first_block = b"".join(next(blocks)[0].splitlines(keepends=True)[header.line :])
    for data, line in chain([(first_block, header.line + 1)], blocks):
        # After an odd number of quotes, the block ends inside a field.
        parts, quote_count = [data], data.count(b'"')
        while quote_count % 2 and len(parts) < _MAX_JOINED_BLOCKS and (item := next(blocks, None)):
            parts.append(item[0])
            quote_count += item[0].count(b'"')
        yield Chunk(parse, member.name, b"".join(parts), line)


@dataclass(frozen=True)
class _RowParser:
    header: Header

    def parse_chunk(self, chunk: Chunk) -> list[ParsedRows]:
        vendor = self.header.vendor
        names = vendor.list_columns(self.header.names)
        indices = list(map(self.header.names.index, names))
        is_tab_delimited = self.header.delimiter == "\t"
        rows = (self._split_at_tabs if is_tab_delimited else self._parse_with_arrow)(chunk, indices)
        if rows is None:
            rows = ([row[index] for index in indices] for row in self._parse_strictly(chunk))
        # Concatenated exports repeat the header.
        header_row = [self.header.raw_names[index] for index in indices]
        data_rows = (row for row in rows if list(row) != header_row)
        return [ParsedRows("records", vendor.format, vendor.build_table_records(names, data_rows))]

    def _parse_with_arrow(self, chunk: Chunk, indices: list[int]) -> Iterable[Sequence[str]] | None:
        """The fast path. Return None if any row is irregular."""
        data = normalize_chunk(chunk)
        if data.count(b'"') % 2:
            return None
        column_names = list(map(str, range(len(self.header.names))))
        selected_names = list(map(str, indices))
        try:
            table = arrow_csv.read_csv(
                pa.py_buffer(data),
                arrow_csv.ReadOptions(
                    column_names=column_names, use_threads=False, block_size=len(data) + 1
                ),
                arrow_csv.ParseOptions(delimiter=self.header.delimiter, newlines_in_values=True),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(selected_names, pa.string()),
                    include_columns=selected_names,
                ),
            )
        except pa.ArrowInvalid:
            return None
        if len(table) < data.rstrip().count(b"\n") + 1 and not self._has_valid_quotes(data):
            return None
        rows = list(zip(*(column.to_pylist() for column in table.columns), strict=True))
        # A row that looks blank may have values in the other columns.
        return rows if all(map(any, rows)) else None

    def _has_valid_quotes(self, data: bytes) -> bool:
        """Whether each field that spans lines ends at its closing quote.

        Arrow allows text after that quote, so two stray quotes would merge the rows between them.
        """
        separators = f"{self.header.delimiter}\n"
        field = rf'(?:"(?:[^"\n]++|"")*+"|(?!"))[^{separators}]*+|"(?:[^"]++|"")*+" *+'
        return bool(re.fullmatch(rf"(?:(?:{field})(?:[{separators}]|\Z))*+".encode(), data))

    def _split_at_tabs(self, chunk: Chunk, indices: list[int]) -> Iterable[Sequence[str]] | None:
        """Split text whose quotes are ordinary characters. Return None if any row is irregular."""
        rows, column_count = [], len(self.header.names)
        for line in filter(str.strip, decode_chunk(chunk).split("\n")):
            values = line.split("\t")
            # Web of Science ends a row with a tab. Without it, another program wrote the row.
            if '"' in line and (len(values) == column_count or values[-1]):
                values = list(map(_remove_quotes, values))
            if len(values) < column_count or any(values[column_count:]):
                return None
            rows.append([values[index] for index in indices])
        return rows

    def _parse_strictly(self, chunk: Chunk) -> Iterator[list[str]]:
        text, column_count = decode_chunk(chunk), len(self.header.names)
        # Only a spreadsheet's tab-delimited text has quoted fields that span lines.
        has_literal_quotes = (
            self.header.delimiter == "\t" and text.partition("\n")[0].count("\t") == column_count
        )
        reader = csv.reader(
            io.StringIO(text),
            delimiter=self.header.delimiter,
            quoting=csv.QUOTE_NONE if has_literal_quotes else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=True,
        )
        line_offset = 0
        try:
            for row in reader:
                if "".join(row).strip():
                    if len(row) < column_count or "".join(row[column_count:]).strip():
                        cause = f"the row has {len(row)} fields and the header has {column_count}"
                        raise create_syntax_error(chunk, line_offset, f"{cause}, {_ADVICE}")
                    yield row
                line_offset = reader.line_num
        except csv.Error as error:
            cause = f"a quoted field is not terminated correctly ({error})"
            raise create_syntax_error(chunk, line_offset, f"{cause}, {_ADVICE}") from error


def _remove_quotes(value: str) -> str:
    return value[1:-1].replace('""', '"') if _QUOTED_FIELD.fullmatch(value) else value
