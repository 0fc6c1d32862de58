"""The schemas of tabular inputs. A table's header determines its schema."""

from collections.abc import Collection
from dataclasses import dataclass

from .column_aliases import COLUMN_ALIASES as ALIASES

EXPECTED_COLUMNS = (
    "one of these sets of columns: pmid, doi or id, with title and abstract (papers); citing and "
    "referenced (citations); id, neighbor and score (related scores); grant and id (grant links); "
    "Title, FoR 1 and ISSN 1 (an ERA journal list); label and replace by (a thesaurus)"
)


@dataclass(frozen=True)
class TableSchema:
    format: str
    kind: str
    # The header must have one name from each group.
    required_names: tuple[tuple[str, ...], ...]
    # For each column of `kind`, regular expressions for its name, in order of precedence.
    column_patterns: dict[str, tuple[str, ...]]
    forbidden_names: tuple[str, ...] = ()
    list_separator: str = "[;|]"  # A regular expression.

    def matches_header(self, header: Collection[str]) -> bool:
        names = set(header)
        return names.isdisjoint(self.forbidden_names) and not any(
            map(names.isdisjoint, self.required_names)
        )


def _select_aliases(columns: str) -> dict[str, tuple[str, ...]]:
    return {column: ALIASES[column] for column in columns.split()}


# A Parquet column with one of these names is left unread if it has structs instead of text.
METADATA_COLUMNS = {
    **_select_aliases("affiliations institutions countries language open_access_status"),
    **_select_aliases("is_retracted pmcid journal_abbreviation volume issue first_page"),
    "article_number": ALIASES["article_number"],
    "number": ALIASES["grants"],
    "funder": ALIASES["funders"],
}
_PAPER_COLUMNS = {
    **METADATA_COLUMNS,
    **_select_aliases("pmid doi title abstract year journal issns keywords mesh authors"),
    **_select_aliases("publication_types citation_count relative_citation_ratio"),
    "external_id": ALIASES["id"],
    "cited": ALIASES["references"],
}
# A header with one of these names is not a table of papers.
_NON_PAPER_NAMES = (*ALIASES["citing"], *ALIASES["neighbor"], "for_1", "application_id")
_PUBMED_AUTHOR_SEPARATOR = r", |\.$"

# The first schema that matches a header applies.
TABLE_SCHEMAS = (
    TableSchema(
        "ERA journal list",
        "journals",
        required_names=(("title",), ("for_1", "for1"), ("issn_1", "issn1", "issn")),
        column_patterns={
            "era_id": ("era_journal_id", "era_id"),
            "title": ("title",),
            "codes": (r"for_?\d",),
            "code_names": (r"for_?\d_name",),
            "issns": (r"issn_?\d*",),
        },
    ),
    TableSchema(
        "thesaurus",
        "thesaurus",
        required_names=(("label",), ("replace_by",)),
        column_patterns={"label": ("label",), "replace_by": ("replace_by",)},
    ),
    TableSchema(
        "citations",
        "citations",
        required_names=(ALIASES["citing"], ALIASES["cited"]),
        column_patterns=_select_aliases("citing cited"),
    ),
    TableSchema(
        "related scores",
        "scores",
        required_names=(ALIASES["paper"], ALIASES["neighbor"], ALIASES["score"]),
        column_patterns=_select_aliases("paper neighbor score"),
    ),
    TableSchema(
        "grant links",
        "grant_links",
        required_names=(ALIASES["grant"], ALIASES["paper"]),
        column_patterns={
            **_select_aliases("pmid doi funder"),
            "paper": ALIASES["id"],
            "number": ALIASES["grant"],
        },
        forbidden_names=ALIASES["abstract"],
    ),
    TableSchema(
        "iCite",
        "records",
        required_names=(("pmid",), ("cited_by", "citedbypmids", "citedpmids", "nih_percentile")),
        column_patterns=_PAPER_COLUMNS | {"external_id": (), "cited": ("references", "citedpmids")},
        list_separator=", ",
    ),
    # The export of 2019 and earlier.
    TableSchema(
        "PubMed CSV",
        "records",
        required_names=(("entrezuid",), ("shortdetails",)),
        column_patterns={
            "pmid": ("entrezuid",),
            "title": ("title",),
            "authors": ("description",),
            "doi": ("details",),
            "year": ("shortdetails",),
            "journal": ("shortdetails",),
        },
        list_separator=_PUBMED_AUTHOR_SEPARATOR,
    ),
    TableSchema(
        "PubMed CSV",
        "records",
        required_names=(("pmid",), ("journal_book",)),
        column_patterns=_PAPER_COLUMNS,
        list_separator=_PUBMED_AUTHOR_SEPARATOR,
    ),
    TableSchema(
        "table of papers",
        "records",
        required_names=(ALIASES["paper"], ALIASES["title"] + ALIASES["abstract"]),
        column_patterns=_PAPER_COLUMNS,
        forbidden_names=_NON_PAPER_NAMES,
    ),
    TableSchema(
        "PMID list",
        "records",
        required_names=(ALIASES["pmid"],),
        column_patterns=_PAPER_COLUMNS,
        forbidden_names=_NON_PAPER_NAMES + ALIASES["score"],
    ),
)
# For transient input, whose papers need no identifier.
SCHEMA_WITHOUT_IDS = TableSchema(
    "table of papers",
    "records",
    required_names=(("title", "abstract"),),
    column_patterns=_PAPER_COLUMNS,
    forbidden_names=_NON_PAPER_NAMES,
)
