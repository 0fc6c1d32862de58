"""Web of Science: tagged text, tab-delimited text, Excel, BibTeX and RIS."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, product

from .authors import create_author_columns, parse_names
from .schema import (
    MAX_REPEATED_CHARACTERS,
    Fields,
    Names,
    Record,
    Vendor,
    get_items,
    get_text,
    join_text,
    list_countries,
    list_grants,
    split_unique,
)

_NAMES_BY_FIELD = {
    "vendor_id": Names("ut_unique_wos_id ut_unique_id", "AN", "unique_id", "UT"),
    "doi": Names(tag="DI"),
    "pmid": Names(tag="PM"),
    "title": Names("article_title", tag="TI"),
    "abstract": Names(tag="AB"),
    "year": Names(
        "publication_year early_access_date", "PY C6", "year earlyaccessdate", "PY EA EY"
    ),
    "journal": Names(tag="SO"),
    "journal_abbreviation": Names(
        "journal_abbreviation journal_iso_abbreviation", "J9 JI", "journal_iso", "J9 JI"
    ),
    "issn": Names(tag="SN"),
    "eissn": Names("eissn", "", "eissn", "EI"),
    "volume": Names(tag="VL"),
    "issue": Names(tag="IS"),
    "pages": Names(tag="BP"),
    "article_number": Names(bibtex="article_number", tag="AR"),
    "language": Names(tag="LA"),
    "types": Names("", "M3", "type", "DT"),
    "open_access_status": Names("open_access_designations", "", "oa", "OA"),
    "citation_count": Names(
        "times_cited_wos_core times_cited_all_databases", "", "times_cited", "TC Z9"
    ),
    "keywords": Names(bibtex="keywords", tag="DE"),
    "index_keywords": Names("keywords_plus", "", "keywords_plus", "ID"),
    "authors": Names("author_full_names", tag="AF AU"),
    "short_names": Names("authors", tag="AU"),
    "group_authors": Names("group_authors", tag="CA"),
    "orcids": Names("orcids", "", "orcid_numbers", "OI"),
    "researcher_ids": Names("researcher_ids", "", "researcherid_numbers", "RI"),
    "addresses": Names("addresses", "AD", "", "C1"),
    "unbracketed_addresses": Names(bibtex="affiliation"),
    "reprint_addresses": Names("reprint_addresses", tag="RP"),
    "institutions": Names("affiliations", "", "affiliations", "C3"),
    "funding": Names("funding_orgs", "FU", "funding_acknowledgement", "FU"),
    "references": Names("cited_references", "", "cited_references", "CR"),
    "notes": Names(ris="N1"),
}
# In tagged text and BibTeX, each line of these fields is an item. Other fields are wrapped text.
LINE_ITEM_FIELDS = frozenset(
    {"authors", "short_names", "group_authors", "addresses", "unbracketed_addresses", "references"}
)
_ACCESSION_NUMBER = re.compile(r"(?:WOS:|ISI:)?([^\s\d]*+\d\S*+)")
_BRACKETED_TEXT = r"\[((?:[^][]++|\[[^][]*+\])*+)\]"
_ADDRESS = re.compile(rf"(?:{_BRACKETED_TEXT} *)?([^; ][^;]*)")
_REPRINT_ROLE = re.compile(r"\((?:corresponding|reprint) author\),? *", re.IGNORECASE)
_FUNDER = re.compile(rf"([^;\[]*)(?:{_BRACKETED_TEXT})?")
# The identifier is optional, so that a name without one is scanned once.
_ORCID = re.compile(r"([^/;]+)(?:/(\d{4}-\d{4}-\d{4}-\d{3}[\dX]))?")
_RESEARCHER_ID = re.compile(r"([^/;]+)(?:/([A-Z]{1,3}-\d{4}-\d{4}))?")
_TIMES_CITED = re.compile(r"Times Cited[^:]{0,80}+: *(\d+)")


def _parse_fields(fields: Fields) -> Record:
    names = get_items(fields, "authors")
    authorships = parse_names(_replace_undivided_names(fields, names))
    _assign_identifiers(authorships, "orcid", _ORCID.findall(get_text(fields, "orcids")))
    researcher_ids = _RESEARCHER_ID.findall(get_text(fields, "researcher_ids"))
    _assign_identifiers(authorships, "vendor_id", researcher_ids, prefix="wos:")
    addresses = _assign_addresses(fields, names, authorships)
    authorships += [{"family_name": name} for name in get_items(fields, "group_authors")]
    record = create_author_columns(authorships) | {
        "affiliations": addresses,
        "countries": list_countries(addresses),
        "institutions": [
            {"name": name} for name in split_unique(join_text(fields, "institutions"))
        ],
        "grants": list_grants(_parse_funding(join_text(fields, "funding"))),
        "raw_references": get_items(fields, "references", "; "),
    }
    if match := _ACCESSION_NUMBER.fullmatch(get_text(fields, "vendor_id").strip()):
        # Other collections, such as MEDLINE, keep their prefix.
        record["vendor_id"] = f"wos:{match[1]}"
    if match := _TIMES_CITED.search(join_text(fields, "notes")):
        record["citation_count"] = match[1]
    return record


def _replace_undivided_names(fields: Fields, names: list[str]) -> list[str]:
    """A full name such as "Cui Wenping" does not show the family name, but "Cui, WP" does."""
    if all("," in name for name in names):
        return names
    short_names = get_items(fields, "short_names")
    if len(short_names) != len(names):
        return names
    return [name if "," in name else short_names[index] for index, name in enumerate(names)]


def _assign_identifiers(
    authorships: list[Record], column: str, identifiers: list[tuple[str, str]], prefix: str = ""
) -> None:
    """Set `column` from (name, identifier) pairs, which spell names as the authors' profiles do.

    A pair applies to the only author with its family name and first initial.
    """
    if not identifiers:
        return
    keys = [
        f"{authorship['family_name']}, {(authorship['given_name'] or ' ')[0]}".lower()
        for authorship in authorships
    ]
    key_counts, authorships_by_key = Counter(keys), dict(zip(keys, authorships, strict=True))
    for name, identifier in identifiers:
        family_name, _, given_name = name.strip().lower().partition(", ")
        if identifier and key_counts[key := f"{family_name}, {given_name[:1]}"] == 1:
            authorships_by_key[key].setdefault(column, prefix + identifier)


def _assign_addresses(fields: Fields, names: list[str], authorships: list[Record]) -> list[str]:
    """Add each address to its authors' `affiliations`, and return the distinct addresses."""
    authorships_by_name = dict(zip(names, authorships, strict=False))
    addresses: dict[str, None] = {}
    for linked_names, text in _parse_addresses(fields, names):
        address = text.rstrip(". ")
        addresses[address] = None
        author_address = address[:MAX_REPEATED_CHARACTERS]
        for name in linked_names.split("; ") if len(names) > 1 else names:
            if authorship := authorships_by_name.get(name):
                authorship.setdefault("affiliations", []).append(author_address)
    return list(addresses)


def _parse_addresses(fields: Fields, names: list[str]) -> list[tuple[str, str]]:
    """Pairs of author names and address. The reprint address is used if there is no other."""
    if "addresses" in fields:
        return _ADDRESS.findall(join_text(fields, "addresses"))
    lines = get_items(fields, "unbracketed_addresses") + get_items(fields, "reprint_addresses")
    name_set = set(names)
    if pairs := [
        _split_leading_names(line, name_set)
        for line in fields.get("unbracketed_addresses", ())
        if not _REPRINT_ROLE.search(line)
    ]:
        return pairs
    return [("", line[match.end() :]) for line in lines if (match := _REPRINT_ROLE.search(line))]


def _split_leading_names(line: str, names: set[str]) -> tuple[str, str]:
    """Split BibTeX's "Doe, Jan; Roe, Kim, Address" after the last of the authors `names`."""
    start = line.rfind("; ") + 2 if "; " in line else 0
    # A name has at most three components: "Doe, Jan, Jr.".
    prefixes = accumulate(line[start:].split(", ", 3)[:-1], "{}, {}".format)
    lengths = [len(prefix) for prefix in prefixes if prefix in names]
    if not lengths:
        return "", line
    end = start + max(lengths)
    return line[:end], line[end + 2 :]


def _parse_funding(text: str) -> Iterator[tuple[str, str]]:
    """Yield (number, funder) from "Funder [number, number]; Funder"."""
    for funder, numbers in _FUNDER.findall(text):
        yield from product(map(str.strip, numbers.split(", ")), [funder.strip()])


WEB_OF_SCIENCE = Vendor(
    "Web of Science",
    # Tab-delimited text has the tags as column names.
    {
        field: names._replace(table=f"{names.table} {names.tag.lower()}")
        for field, names in _NAMES_BY_FIELD.items()
    },
    _parse_fields,
    header_signatures=(
        "ut_unique_wos_id",
        "ut_unique_id",
        "article_title author_full_names",
        "article_title times_cited_wos_core",
        "pt au ti",
        "au ti py",
        "ut ti",
    ),
    reference_style="wos",
)
