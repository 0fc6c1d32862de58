"""Scopus: CSV in the styles of all years, RIS and BibTeX."""

import re
from collections.abc import Iterator
from itertools import filterfalse, product

from .authors import create_author_columns, parse_names
from .schema import (
    Fields,
    Names,
    Record,
    Vendor,
    get_items,
    join_text,
    list_countries,
    list_grants,
    split_unique,
)
from .scopus_references import split_references
from .text_blocks import split_lines

_NAMES_BY_FIELD = {
    "vendor_id": Names("eid link", "UR", "url"),
    "external_id": Names("id doc_id paper_id"),  # Added by the user.
    "pmid": Names(ris="C2"),
    "journal": Names(ris="C3 T2 JF JO"),
    "journal_abbreviation": Names("abbreviated_source_title", "", "abbrev_source_title"),
    "pages": Names("page_start"),
    "article_number": Names("art_no", "", "art_number"),
    "language": Names("language_of_original_document"),
    "types": Names("", "M3", "document_type type"),
    "open_access_status": Names("open_access access_type"),
    "citation_count": Names("cited_by"),
    "keywords": Names(bibtex="author_keywords"),
    "index_keywords": Names("index_keywords", "", "keywords"),
    "full_names": Names("author_full_names"),
    "author_ids": Names("author_s_id author_ids"),
    "addresses": Names("affiliations", "AD", "affiliations affiliation"),
    "author_addresses": Names("authors_with_affiliations"),
    "funding": Names("funding_details", "", "funding_details"),
    "references": Names("references", "", "references"),
    "notes": Names("", "N1", "note"),
}
_EID = re.compile(r"2-s2\.0-\d+|(?<=scopus\.com/pages/publications/)\d+")
_FULL_NAME = re.compile(r"(.+) \((\d+)\)", re.DOTALL)
# A comma separates two authors unless initials or a suffix follow it.
_AUTHOR_COMMA = re.compile(r", (?!(?:(?:[ -]?\w{1,2}\.)+|[JS]r|II|III|IV)(?:,|$))")
_NOTE_LABEL = re.compile(
    r"; ?(Cited [Bb]y|Export Date|References|Funding details|Funding text|CODEN"
    r"|Correspondence Address|Conference \w+|Chemicals/CAS|Tradenames|Manufacturers)(?: \d+)? ?: ?"
)
_CITED_BY = re.compile(r"[Cc]ited [Bb]y ?:? ?(\d+)")
_TEXT_UP_TO_PARENTHESIS = re.compile(r"[^()]++[()]?")
_FUNDER_AND_NUMBERS = (
    re.compile(r"(?>(.*?)(?:^|, )\()(.*)\)"),
    re.compile(r"(?>(.*?):\s)(\D*+\d.*)"),
)
# It has a digit, and not both a space and a word.
_GRANT_NUMBER = re.compile(r"(?!(?=.* ).*[a-z]{4})\D*+\d.*")
_ACRONYM = re.compile(r"(?:[^\sA-Z]*+[A-Z]){2}\S*+")
_DOUBLED_NAME = re.compile(r"^(.{4,500}?)\1(?=,|$)")
# Each address is searched for in each author's entry.
_MAX_ASSIGNED_ADDRESSES = 2000


def _parse_fields(fields: Fields) -> Record:
    notes = join_text(fields, "notes")
    fields = fields | _parse_notes(notes) if notes else fields
    addresses = split_unique(join_text(fields, "addresses"))
    authorships = _parse_authors(fields)
    _assign_addresses(authorships, join_text(fields, "author_addresses").split(";"), addresses)
    record = create_author_columns(authorships) | {
        "affiliations": addresses,
        "countries": list_countries(addresses),
        "grants": list_grants(_parse_funding(join_text(fields, "funding"))),
        "raw_references": split_references(join_text(fields, "references")),
    }
    if match := _EID.search(join_text(fields, "vendor_id")):
        record["vendor_id"] = f"scopus:2-s2.0-{match[0].removeprefix('2-s2.0-')}"
    # A cited title could contain the same words.
    notes = notes.partition("References: ")[0]
    if match := _CITED_BY.search(notes):
        record["citation_count"] = match[1]
    if match := re.search("All Open Access.*", notes):
        record["open_access_status"] = match[0]
    return record


def _parse_notes(notes: str) -> Fields:
    """The fields that RIS has only as labelled notes."""
    fields: Fields = {}
    _, *parts = _NOTE_LABEL.split(f";{notes}")
    for label, text in zip(parts[::2], parts[1::2], strict=True):
        if field := {"References": "references", "Funding details": "funding"}.get(label):
            fields.setdefault(field, []).append(text)
    return fields


def _parse_authors(fields: Fields) -> list[Record]:
    names = get_items(fields, "authors")
    if len(names) == 1 and isinstance(fields["authors"], str):
        names = _AUTHOR_COMMA.split(names[0].rstrip(","))
    author_ids = get_items(fields, "author_ids")
    matches = map(_FULL_NAME.fullmatch, get_items(fields, "full_names"))
    full_names = [match.groups() for match in matches if match]
    if full_names and len(full_names) >= len(names):
        names, author_ids = map(list, zip(*full_names, strict=True))
    authorships = parse_names(names)
    if len(author_ids) == len(authorships):
        for authorship, author_id in zip(authorships, author_ids, strict=True):
            if author_id.isdigit():
                authorship["vendor_id"] = f"scopus:{author_id}"
    return authorships


def _assign_addresses(authorships: list[Record], entries: list[str], addresses: list[str]) -> None:
    """Set `affiliations` from `entries`, in which commas separate a name and its `addresses`."""
    if len(authorships) == 1:
        authorships[0]["affiliations"] = addresses or None
    elif len(entries) == len(authorships) and len(addresses) <= _MAX_ASSIGNED_ADDRESSES:
        # The longest address is removed first, because it may contain a shorter one.
        longest_first = sorted(addresses, key=len, reverse=True)
        for authorship, entry in zip(authorships, entries, strict=True):
            remainder = entry
            for address in longest_first:
                if address in remainder:
                    remainder = remainder.replace(address, "")
                    authorship.setdefault("affiliations", []).append(address)
            authorship.get("affiliations", []).sort(key=entry.index)


def _parse_funding(text: str) -> Iterator[tuple[str, str]]:
    """Yield (number, funder) from each style of funding details.

    These are "Funder, ACRONYM, (number, number)", "Funder, ACRONYM: number", and the three parts
    separated only by commas, in either order. BibTeX may have the funder's name twice.
    """
    for item in split_lines(_TEXT_UP_TO_PARENTHESIS.sub(_replace_funder_separators, text)):
        if matches := [match for style in _FUNDER_AND_NUMBERS if (match := style.fullmatch(item))]:
            match = min(matches, key=lambda match: match.end(1))
            parts, numbers = match[1].split(", "), match[2].split(",")
        else:
            parts = re.split(r",\s", _DOUBLED_NAME.sub(r"\1", item))
            numbers = list(filter(_GRANT_NUMBER.fullmatch, parts))
            parts = list(filterfalse(_GRANT_NUMBER.fullmatch, parts))
        if len(parts) > 1 and _ACRONYM.fullmatch(parts[-1]):
            del parts[-1]
        elif len(parts) > 1 and _ACRONYM.fullmatch(parts[0]):
            del parts[0]
        yield from product(map(str.strip, numbers or [""]), [", ".join(parts).strip()])


def _replace_funder_separators(match: re.Match[str]) -> str:
    """Replace semicolons by line breaks, unless they are inside parentheses."""
    return match[0] if match[0].endswith(")") else match[0].replace(";", "\n")


SCOPUS = Vendor(
    "Scopus",
    _NAMES_BY_FIELD,
    _parse_fields,
    header_signatures=(
        "title eid",
        "title author_s_id",
        "title authors_with_affiliations",
        "title source_title cited_by",
        "title source_title art_no",
        "title index_keywords",
        "title link references",
    ),
    reference_style="scopus",
)
