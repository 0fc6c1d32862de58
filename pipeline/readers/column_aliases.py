"""The header names that each input column may have, in order of precedence.

Names are normalized: lower case, with underscores ("Topic ID" is topic_id).
"""

from collections.abc import Collection

_PMID = ("pmid", "pmids", "pubmed_id", "pubmedid", "entrezuid")
_ID = ("id", "doc_id", "paper_id", "document_id", "openalex_id")
_PAPER = (*_PMID, *_ID, "doi")
_CITING = ("citing", "citing_id", "citing_pmid", "citing_doi")
_CITED = (
    "referenced", "cited", "referenced_id", "cited_id", "referenced_pmid", "cited_pmid",
    "cited_doi",
)  # fmt: skip
_NIH_GRANT = ("core_project_number", "core_project_num", "coreproject")
_FUNDER = ("funder", "agency", "fundingorg", "funding_org")
_GRANT = (
    "grant", "grant_id", "grant_number", *_NIH_GRANT, "project_number", "projectreference",
    "project_reference", "award_id", "award_number",
)  # fmt: skip


def _merge_aliases(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


COLUMN_ALIASES: dict[str, tuple[str, ...]] = {
    # Identifiers.
    "pmid": _PMID,
    "id": _ID,
    "doi": ("doi",),
    "paper": _PAPER,
    # Tables of papers.
    "title": ("title", "article_title"),
    "abstract": ("abstract",),
    "year": ("year", "publication_year", "pub_year", "pubyear", "publication_date", "date"),
    "journal": ("journal", "journal_book", "journal_name", "source_title", "journalnameiso"),
    "issns": ("issn", "issns"),
    "keywords": ("keywords", "keyword", "author_keywords"),
    "mesh": ("mesh", "mesh_terms", "mesh_headings"),
    "authors": ("authors", "author"),
    "publication_types": (
        "publication_types",
        "publication_type",
        "document_type",
        "document_types",
        "doc_type",
    ),
    "citation_count": ("citation_count", "cited_by_count", "citedbypmidcount"),
    "relative_citation_ratio": ("relative_citation_ratio", "rcr"),
    "references": ("referenced_works", "cited"),
    "affiliations": ("affiliations", "affiliation", "author_affiliations", "addresses"),
    "institutions": ("institutions", "institution", "organizations", "organisations"),
    "countries": ("countries", "country", "country_codes", "country_code"),
    "grants": ("grants", "grant_ids", "grant_numbers", *_GRANT),
    "funders": ("funders", "funding_agency", "funding_agencies", *_FUNDER),
    "language": ("language", "languages", "lang"),
    "open_access_status": (
        "open_access_status",
        "oa_status",
        "open_access",
        "is_open_access",
        "is_oa",
        "oa",
    ),
    "is_retracted": ("is_retracted", "retracted"),
    "pmcid": ("pmcid", "pmc_id"),
    "journal_abbreviation": ("journal_abbreviation", "journal_abbrev", "journalnameiso"),
    "volume": ("volume", "vol"),
    "issue": ("issue",),
    "first_page": ("first_page", "start_page", "page_start", "page", "pages"),
    "article_number": ("article_number",),
    # Link tables.
    "citing": _CITING,
    "cited": _CITED,
    "neighbor": ("neighbor", "neighbour", "neighbor_id", "neighbour_id", "neighbor_pmid"),
    "score": ("score",),
    "grant": _GRANT,  # No plural: a `grants` column must not turn papers into grant links.
    "nih_grant": _NIH_GRANT,
    "funder": _FUNDER,
    # Edge lists and classifications of custom models.
    "edge_source": ("source", "source_id", "from", *_CITING),
    "edge_target": _merge_aliases("target", "target_id", "to", "cited", *_CITED),
    "edge_weight": ("weight", "strength", "score"),
    "classified_paper": _merge_aliases("doc_id", "pmid", "id", "doi", *_PAPER),
    "class": ("cluster", "class", "topic", "topic_id", "category", "label"),
    # Label overrides. A key takes precedence over an id because it is stable across rebuilds.
    "topic": ("topic_key", "key", "topic_id", "topic"),
    "label": ("label",),
    "hidden": ("hidden", "is_hidden", "hide"),
}

# The kind of identifier in each column of a portfolio list, in order of precedence.
PORTFOLIO_COLUMN_KINDS: dict[str, str] = {
    name: kind
    for kind, names in (
        ("pmid", _PMID),
        ("doi", ("doi", "dois")),
        ("any", ("doc_id",)),
        ("grant", ("grant", "grants", *_GRANT)),
        ("any", ("id", "identifier", "item", *_ID)),
    )
    for name in names
}


def find_column(column: str, header: Collection[str]) -> str | None:
    """The first alias of `column` that is in `header`, or None."""
    return next((name for name in COLUMN_ALIASES[column] if name in header), None)
