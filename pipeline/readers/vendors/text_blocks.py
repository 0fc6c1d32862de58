"""What the text containers share: decoding a chunk, and errors with a line number."""

import codecs
from itertools import groupby
from operator import itemgetter

from ...common.errors import InvalidInputError
from ..batches import Chunk, ParsedRows
from .schema import Record, Vendor


def normalize_chunk(chunk: Chunk) -> bytes:
    """`chunk` with LF line ends and ordinary spaces, without the BOMs of concatenated files."""
    data = chunk.data
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"\xef" in data:
        data = data.replace(codecs.BOM_UTF8, b"")
    return data.replace("\N{NO-BREAK SPACE}".encode(), b" ") if b"\xa0" in data else data


def decode_chunk(chunk: Chunk) -> str:
    return normalize_chunk(chunk).decode()


def split_lines(text: str) -> list[str]:
    """The lines of `text` that are not blank, without surrounding whitespace."""
    return list(filter(None, map(str.strip, text.split("\n"))))


def create_syntax_error(chunk: Chunk, line_offset: int, cause: str) -> InvalidInputError:
    """The error for the line that is `line_offset` lines after the first of `chunk`."""
    return InvalidInputError(f"{chunk.name}, line {chunk.first_line + line_offset}: {cause}")


def create_truncation_error(chunk: Chunk, line_offset: int, terminator: str) -> InvalidInputError:
    return create_syntax_error(
        chunk,
        line_offset,
        f"the record that starts here has no {terminator}, so the file is truncated or corrupt. "
        "Export the records again.",
    )


def group_by_format(records: list[tuple[Vendor, Record]]) -> list[ParsedRows]:
    return [
        ParsedRows("records", vendor.format, [record for _, record in group])
        for vendor, group in groupby(records, itemgetter(0))
    ]
