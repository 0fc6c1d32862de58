"""Dimensions: the full export and the export for bibliometric mapping, as CSV or Excel."""

import re

from .authors import create_author_columns, parse_names
from .schema import (
    Fields,
    Names,
    Record,
    Vendor,
    get_items,
    get_text,
    pair_unaligned_grants,
    split_unique,
)

_NAMES_BY_FIELD = {
    "vendor_id": Names("publication_id dimensions_url"),
    "year": Names("pubyear publication_date"),
    "journal": Names("source_title source_title_anthology_title anthology_title"),
    "pages": Names("pagination"),
    "types": Names("publication_type"),
    "open_access_status": Names("open_access"),
    "citation_count": Names("times_cited"),
    "mesh": Names("mesh_terms"),
    "author_addresses": Names("authors_raw_affiliation"),
    "author_institutions": Names("authors_affiliations"),
    "institutions": Names(
        "research_organizations_standardized authors_affiliations_name_of_research_organization"
    ),
    "institution_ids": Names("grid_ids"),
    "countries": Names(
        "country_of_standardized_research_organization country_of_research_organization "
        "authors_affiliations_country_of_research_organization"
    ),
    "funders": Names("funder"),
    "grant_numbers": Names("supporting_grants"),
    "references": Names("cited_references"),
}
# Semicolons also separate the authors inside a reference's brackets.
_REFERENCE_SEPARATOR = re.compile(r";(?=\[)")


def _parse_fields(fields: Fields) -> Record:
    names = get_items(fields, "authors")
    authorships = parse_names(names)
    if len(authorships) == len(names):
        for column, field in (
            ("affiliations", "author_addresses"),
            ("institutions", "author_institutions"),
        ):
            values = _split_by_author(get_text(fields, field), names)
            for authorship, value in zip(authorships, values, strict=False):
                authorship[column] = split_unique(value) or None
    addresses = (address for item in authorships for address in item.get("affiliations") or ())
    references = get_text(fields, "references")
    publication_id = re.search(r"pub\.\d+", get_text(fields, "vendor_id"))
    return create_author_columns(authorships) | {
        "vendor_id": publication_id and f"dimensions:{publication_id[0]}",
        "mesh": get_items(fields, "mesh"),
        "affiliations": list(dict.fromkeys(addresses)),
        "institutions": _list_institutions(fields),
        "countries": split_unique(get_text(fields, "countries")),
        "grants": pair_unaligned_grants(
            get_items(fields, "grant_numbers"), get_items(fields, "funders")
        ),
        "raw_references": _REFERENCE_SEPARATOR.split(references) if references else [],
    }


def _split_by_author(text: str, names: list[str]) -> list[str]:
    """The text in parentheses after each of `names` in "Name (text); Name (text)"."""
    if not names or not text.startswith(f"{names[0]} ("):
        return []
    values: list[str] = []
    text, start = text.removesuffix(")"), len(names[0]) + 2
    for name in names[1:]:
        separator = f"); {name} ("
        if (end := text.find(separator, start)) < 0:
            return values
        values.append(text[start:end])
        start = end + len(separator)
    return [*values, text[start:]]


def _list_institutions(fields: Fields) -> list[Record]:
    # The list of countries omits duplicates in some exports, so it cannot be paired with names.
    names, grid_ids = get_items(fields, "institutions"), get_items(fields, "institution_ids")
    ids_by_name = dict(zip(names, grid_ids, strict=True)) if len(names) == len(grid_ids) else {}
    return [{"name": name, "vendor_id": ids_by_name.get(name)} for name in dict.fromkeys(names)]


DIMENSIONS = Vendor(
    "Dimensions",
    _NAMES_BY_FIELD,
    _parse_fields,
    header_signatures=("publication_id title pubyear", "dimensions_url title"),
    reference_style="dimensions",
)
