"""Recognize the files that topicatlas writes, so that it overwrites no others and never loads them.

Recognition is by content, so it also covers copies, redirected output and earlier releases.
"""

import re
import zipfile
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path

lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from .errors import InvalidInputError
from .files import write_atomically

HEADER_BYTE_COUNT = 8000
# The type and data of the chunk that follows IHDR in a figure.
PNG_MARKER_CHUNK = b"tEXtSoftware\0topicatlas"
_MARKER = re.compile(
    rb'<!doctype html>.{0,200}<meta name="topicatlas-fingerprint"'
    rb"|Subject: .{0,2000}\nX-Mailer: topicatlas"
    rb'|\{"info": \{"title": "(Topic|Paper) network[^"]*"\}, "network"'
    rb"|<\?xml .{0,200}<desc>(Topic|Paper) network"
    rb'|<svg data-generator="topicatlas"'
    rb"|\x89PNG.{33}" + PNG_MARKER_CHUNK,
    re.DOTALL,
)
# Each tabular output has all the columns of one of these sets.
_SIGNATURE_COLUMNS = (
    {"doc_id", "topic_id", "parent_topic", "no_topic_reason", "main_field"},
    {"topic_id", "topic_key", "parent_label", "growth_low", "key_terms"},
    {"topic_id", "level", "label", "year", "paper_count", "share"},
    {"topic_id", "level", "label", "kind", "position", "paper_count"},
    {"doc_id", "method", "field", "probability", "votes"},
    {"doc_id", "topic_id", "confidence", "runner_up"},
    {"author_id", "orcid", "fractional_count", "first_year", "impact_count"},
    {"entity", "name", "fractional_count", "impact_low", "impact_count"},
    {"cited", "openalex_id", "first_author", "citing_count", "reference"},
    {"portfolio_id", "portfolio", "fractional_count", "impact_low", "impact_count"},
)
_WORKBOOK_SHEETS = re.compile(
    rb'<sheets><sheet name="(papers|topic|authors|entities|cited-works|portfolio)[\w-]*"'
    rb'.*<sheet name="columns"'
)


def is_product_output(path: Path) -> bool:
    """Whether `path` is a report, email, figure, export, or result of `classify` or `assign`."""
    header = read_header(path)
    if header.startswith(b"PK\x03\x04"):
        return _is_exported_workbook(path)
    columns = set(_list_columns(path, header))
    return bool(_MARKER.match(header)) or any(map(columns.issuperset, _SIGNATURE_COLUMNS))


def reject_foreign_files(paths: Iterable[Path]) -> None:
    """Raise if writing `paths` would replace a non-empty file that topicatlas did not write."""
    for path in paths:
        if path.exists() and path.stat().st_size and not is_product_output(path):
            raise InvalidInputError(
                f"{path} was not written by topicatlas and will not be overwritten. "
                "Move it, or choose another output path."
            )


def write_output(path: Path) -> AbstractContextManager[Path]:
    """`write_atomically`, for a path that may hold a user's file."""
    reject_foreign_files([path])
    return write_atomically(path)


def read_header(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(HEADER_BYTE_COUNT)


def _list_columns(path: Path, header: bytes) -> list[str]:
    if header.startswith(b"PAR1"):
        try:
            return list(pq.read_schema(path).names)
        except pa.ArrowException, OSError:
            return []
    text = header.decode(errors="replace")
    if text.startswith("["):
        return re.findall(r'"(\w+)":', text)
    return re.split(r'[\ufeff",;\t\r]+', text.partition("\n")[0])


def _is_exported_workbook(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive, archive.open("xl/workbook.xml") as file:
            return bool(_WORKBOOK_SHEETS.search(file.read(HEADER_BYTE_COUNT)))
    except Exception:  # A corrupt archive is not an output; the reader reports the cause.
        return False
