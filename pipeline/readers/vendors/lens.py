"""Lens: the CSV export of scholarly works."""

import re

from .authors import create_author_columns, parse_names
from .schema import Fields, Names, Record, Vendor, get_items, get_text, list_grants

_NAMES_BY_FIELD = {
    "vendor_id": Names("lens_id"),
    "year": Names("publication_year date_published"),
    "issn": Names("issns"),
    "issue": Names("issue_number"),
    "types": Names("publication_type"),
    "open_access_status": Names("open_access_colour"),
    "is_open_access": Names("is_open_access"),
    "citation_count": Names("citing_works_count"),
    "keywords": Names("keywords"),
    "mesh": Names("mesh_terms"),
    "authors": Names("author_s"),
    "funders": Names("funding"),
    "references": Names("references"),
}


def _parse_fields(fields: Fields) -> Record:
    lens_id = re.search(r"\d{3}(?:-[\dX]{3})+", get_text(fields, "vendor_id"))
    authorships = parse_names(get_items(fields, "authors"), is_given_name_first=True)
    descriptors = (heading.partition("/")[0] for heading in get_items(fields, "mesh"))
    record = create_author_columns(authorships) | {
        "vendor_id": lens_id and f"lens:{lens_id[0]}",
        "mesh": list(dict.fromkeys(descriptors)),
        "grants": list_grants((None, funder) for funder in get_items(fields, "funders")),
        "raw_references": get_items(fields, "references"),
    }
    if "open_access_status" not in fields:
        flag = get_text(fields, "is_open_access").lower()
        record["open_access_status"] = {"true": "open", "false": "closed"}.get(flag)
    return record


LENS = Vendor(
    "Lens",
    _NAMES_BY_FIELD,
    _parse_fields,
    header_signatures=("lens_id title", "title author_s citing_works_count"),
    reference_style="lens",
)
