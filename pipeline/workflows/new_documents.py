"""Read the input of `assign`: record files, and free text such as a proposal."""

import io
import re
from pathlib import Path

import pyarrow as pa

from ..common.errors import InvalidInputError
from ..common.formatting import format_number
from ..common.resources import Resources
lazy from ..readers.decoding import open_as_utf8
lazy from ..readers.streams import iter_members, translate_read_errors
lazy from ..readers.vendors.detection import split_vendor_file
lazy from .transient_input import read_records

TEXT_REFERENCE_TYPE = pa.struct(
    {
        "cited": pa.int64(),
        "work_id": pa.int64(),
        "variant_id": pa.uint64(),
        "title_key": pa.string(),
        "surname_key": pa.string(),
        "year": pa.int32(),
        "volume_key": pa.string(),
        "page_key": pa.string(),
    }
)
RECORD_SCHEMA = pa.schema(
    {
        "doc_id": pa.int64(),
        "pmid": pa.int64(),
        "doi": pa.string(),
        "year": pa.int32(),
        "title": pa.string(),
        "abstract": pa.string(),
        "mesh": pa.list_(pa.string()),
        "authors": pa.list_(pa.string()),
        "orcids": pa.list_(pa.string()),
        "cited": pa.list_(pa.int64()),
        "text_references": pa.list_(TEXT_REFERENCE_TYPE),
    }
)
# A text file with this start has records: PubMed text, XML, JSON, PMIDs or a table with titles.
RECORD_FILE_PATTERN = re.compile(
    r'\s*(PMID-|<[?!]|\{|\[\s*\{|\d+\s+\d+\s)|(.*\n){0,5}(.*[\t,;]"?title"?[\t,;\n]|"?title"?[\t,;])',
    re.IGNORECASE,
)
MAX_TITLE_LENGTH = 300
MAX_TEXT_LENGTH = 1_000_000


def read_new_documents(
    paths: list[Path], text: str | None, resources: Resources | None = None
) -> pa.Table:
    """Return the papers of the record files, then one record per free-text file, then `text`."""
    texts = {path: content for path in paths if (content := _read_free_text(path)) is not None}
    records = [_build_record(content) for content in (*texts.values(), text) if content is not None]
    tables = [pa.Table.from_pylist(records, RECORD_SCHEMA)]
    if record_paths := [path for path in paths if path not in texts]:
        papers = read_records(record_paths, resources, "topics/queries/assign/input/input_records")
        tables.insert(0, papers.cast(RECORD_SCHEMA))
    return pa.concat_tables(tables)


def _read_free_text(path: Path) -> str | None:
    """Return the content of a free-text file, or None if `path` must be read as records."""
    if path.suffix.lower() not in (".txt", ".md") or not path.is_file():
        return None
    with translate_read_errors(str(path)), path.open("rb") as file:
        text = io.TextIOWrapper(open_as_utf8(str(path), file), "utf-8").read(MAX_TEXT_LENGTH + 1)
        has_records = RECORD_FILE_PATTERN.match(text[:5000]) or _is_database_export(path)
    if has_records:
        return None
    if "\0" in text or not text.strip():
        raise InvalidInputError(f"{path} contains no text. Save it as plain text.")
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidInputError(
            f"{path} exceeds the limit of {format_number(MAX_TEXT_LENGTH)} characters for one text."
        )
    return text


def _is_database_export(path: Path) -> bool:
    return any(split_vendor_file(member) for member in iter_members(path))


def _build_record(text: str) -> dict[str, object]:
    """The title is the first line, or up to 100 characters of it if it exceeds MAX_TITLE_LENGTH."""
    text = text.strip().lstrip("# ")
    title_length = len(text.partition("\n")[0])
    if title_length > MAX_TITLE_LENGTH:
        title_length = max(text.rfind(" ", 0, 100), 0)
    return {"title": text[:title_length], "abstract": text[title_length:], "mesh": [], "cited": []}
