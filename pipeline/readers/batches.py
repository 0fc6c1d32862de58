"""The readers' output: rows of one of six kinds, with values as they appear in the file.

`sql/sources/queries/staging/` cleans them. A column that a reader omits is NULL.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import pyarrow as pa

_TEXT, _INTEGER, _TEXT_LIST = pa.string(), pa.int64(), pa.list_(pa.string())


def _declare_columns(data_type: pa.DataType, names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names.split(), data_type)


COLUMN_TYPES_BY_KIND = {
    "records": {
        **_declare_columns(_TEXT, "pmid external_id doi year title abstract journal"),
        **_declare_columns(_TEXT, "vernacular_title citation_count relative_citation_ratio"),
        **_declare_columns(_TEXT_LIST, "issns keywords mesh authors publication_types"),
        **_declare_columns(_TEXT_LIST, "cited cited_dois"),
        **_declare_columns(_INTEGER, "version revised file_number"),
        "is_deletion": pa.bool_(),
        "cited_pmids": pa.list_(_INTEGER),
        "grants": pa.list_(pa.struct(_declare_columns(_TEXT, "number funder"))),
        **_declare_columns(_TEXT, "vendor_id pmcid journal_abbreviation volume issue first_page"),
        **_declare_columns(_TEXT, "article_number language open_access_status reference_style"),
        **_declare_columns(_TEXT_LIST, "affiliations countries raw_references"),
        "is_retracted": pa.bool_(),
        "authorships": pa.list_(
            pa.struct(
                _declare_columns(_TEXT, "family_name given_name orcid vendor_id")
                | _declare_columns(_TEXT_LIST, "affiliations institutions")
            )
        ),
        "institutions": pa.list_(pa.struct(_declare_columns(_TEXT, "name vendor_id country"))),
    },
    "citations": _declare_columns(_TEXT, "citing cited id_space"),
    "scores": _declare_columns(_TEXT, "paper neighbor score id_space"),
    "grant_links": _declare_columns(_TEXT, "pmid paper doi number funder"),
    "journals": {
        **_declare_columns(_TEXT, "era_id title"),
        **_declare_columns(_TEXT_LIST, "codes code_names issns"),
    },
    "thesaurus": _declare_columns(_TEXT, "label replace_by"),
}
# Where records of one paper conflict, the first of these formats takes precedence.
FORMAT_PRECEDENCE = (
    "PubMed XML",
    "PubMed format",
    "iCite",
    "PubMed CSV",
    "table of papers",
    "OpenAlex works",
    "Scopus",
    "Web of Science",
    "Dimensions",
    "Lens",
    "OpenAlex CSV",
    "Zotero CSV",
    "RIS",
    "BibTeX",
    "PMID list",
)


@dataclass
class RowBatch:
    kind: str
    format: str
    columns: dict[str, Any]  # Arrow arrays, including `line` if the rows have line numbers.
    row_count: int
    unread_columns: Sequence[str] = ()  # Of a table, as its header spells them.

    @classmethod
    def from_rows(cls, kind: str, format: str, rows: list[dict[str, Any]]) -> Self:
        column_types = COLUMN_TYPES_BY_KIND[kind]
        structs = pa.array(rows, pa.struct(column_types))
        columns = dict(zip(column_types, structs.flatten(), strict=True))
        return cls(kind, format, columns, len(structs))


class ParsedRows(NamedTuple):
    """Rows as Python values, before conversion to Arrow."""

    kind: str
    format: str
    rows: Iterable[dict[str, Any]]


@dataclass
class Chunk:
    """A byte range of complete records, with its parser. It can be sent to a worker process."""

    parse: Callable[[Chunk], list[ParsedRows]]
    name: str  # The file's path for messages, or "archive.zip/member".
    data: bytes
    first_line: int = 1
