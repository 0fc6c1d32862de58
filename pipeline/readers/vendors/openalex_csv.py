"""The CSV export of OpenAlex's website, with API paths or display labels as column names."""

import re

from .authors import create_author_columns, parse_names
from .schema import Fields, Names, Record, Vendor, get_text, list_grants, pair_unaligned_grants

_NAMES_BY_FIELD = {
    "external_id": Names("id work_id ids_openalex openalex_id"),
    "doi": Names("doi ids_doi"),
    "pmid": Names("ids_pmid pmid pubmed_id"),
    "pmcid": Names("ids_pmcid pmcid"),
    "title": Names("title display_name"),
    "year": Names("publication_year year publication_date date"),
    "journal": Names(
        "primary_location_source_display_name primary_location_display_name "
        "host_venue_display_name source"
    ),
    "issn": Names("primary_location_source_issn primary_location_issns host_venue_issns issn"),
    "eissn": Names("primary_location_source_issn_l primary_location_issn_l host_venue_issn_l"),
    "volume": Names("biblio_volume volume"),
    "issue": Names("biblio_issue issue"),
    "pages": Names("biblio_first_page first_page"),
    "types": Names("type"),
    "open_access_status": Names("open_access_oa_status oa_status open_access_status"),
    "is_open_access": Names("open_access_is_oa is_oa open_access"),
    "is_retracted": Names("is_retracted retracted"),
    "citation_count": Names("cited_by_count citation_count"),
    "keyword_list": Names("keywords_display_name keywords_keyword keyword"),
    "mesh": Names("mesh_descriptor_name"),
    "authors": Names(
        "authorships_author_display_name authorships_raw_author_name author author_names"
    ),
    "author_ids": Names("authorships_author_id author_ids"),
    "orcids": Names("authorships_author_orcid author_orcids orcid"),
    "addresses": Names("authorships_raw_affiliation_strings authorships_raw_affiliation_string"),
    "institutions": Names(
        "authorships_institutions_display_name institution author_institution_names"
    ),
    "institution_ids": Names("authorships_institutions_id institution_ids author_institution_ids"),
    "institution_objects": Names("authorships_institutions"),
    "countries": Names("authorships_countries country"),
    "grant_numbers": Names("grants_award_id awards_funder_award_id"),
    "grant_funders": Names("grants_funder_display_name awards_funder_display_name"),
    "funders": Names("funders_display_name funder"),
    "references": Names("referenced_works"),
}
_BOOLEANS = {
    **dict.fromkeys(("true", "open access", "is retracted"), True),
    **dict.fromkeys(("false", "not open access", "isn't retracted"), False),
}
# An institution as a Python dictionary.
_INSTITUTION_OBJECT = re.compile(
    r"""'id': '([^']*)', 'display_name': (['"])(?>(.{0,500}?)\2, ')"""
    r"[^{}]{0,500}?country_code': '?([A-Z]{2})?"
)


def _parse_fields(fields: Fields) -> Record:
    record = create_author_columns(_parse_authors(fields)) | {
        "keywords": _list_values(fields, "keyword_list"),
        "mesh": _list_values(fields, "mesh"),
        "affiliations": _list_values(fields, "addresses"),
        "institutions": _list_institutions(fields),
        "countries": _list_values(fields, "countries"),
        "grants": _list_grants(fields),
        "cited": _list_values(fields, "references"),
        "is_retracted": _BOOLEANS.get(get_text(fields, "is_retracted").lower()),
    }
    is_open_access = _BOOLEANS.get(get_text(fields, "is_open_access").lower())
    if "open_access_status" not in fields and is_open_access is not None:
        record["open_access_status"] = "open" if is_open_access else "closed"
    return record


def _split_values(fields: Fields, field: str) -> list[str | None]:
    """The items of `field`, with None for a gap, so that parallel lists stay aligned."""
    items = map(str.strip, fields[field].split("|")) if field in fields else ()
    return [None if item in ("", "None") else item for item in items]


def _list_values(fields: Fields, field: str) -> list[str]:
    return list(dict.fromkeys(filter(None, _split_values(fields, field))))


def _split_parallel_values(fields: Fields, field: str, item_count: int) -> list[str | None]:
    """The items of `field` if there are `item_count` of them, or else None for each."""
    values = _split_values(fields, field)
    return values if len(values) == item_count else [None] * item_count


def _parse_authors(fields: Fields) -> list[Record]:
    names = _split_values(fields, "authors")
    author_ids = _split_parallel_values(fields, "author_ids", len(names))
    orcids = _split_parallel_values(fields, "orcids", len(names))
    return [
        authorship | {"vendor_id": _remove_url(author_id), "orcid": _remove_url(orcid)}
        for name, author_id, orcid in zip(names, author_ids, orcids, strict=True)
        for authorship in parse_names(filter(None, [name]), is_given_name_first=True)
    ]


def _list_institutions(fields: Fields) -> list[Record]:
    names = _split_values(fields, "institutions")
    ids = _split_parallel_values(fields, "institution_ids", len(names))
    objects = _INSTITUTION_OBJECT.findall(get_text(fields, "institution_objects"))
    rows = [(name, url, None) for name, url in zip(names, ids, strict=True) if name] or [
        (name, url, country or None) for url, _, name, country in objects
    ]
    return [
        {"name": name, "vendor_id": _remove_url(url), "country": country}
        for name, url, country in dict.fromkeys(rows)
    ]


def _list_grants(fields: Fields) -> list[Record]:
    numbers = _split_values(fields, "grant_numbers")
    funders = _split_values(fields, "grant_funders")
    if funders and len(numbers) == len(funders):
        return list_grants(zip(numbers, funders, strict=True))
    return pair_unaligned_grants(
        _list_values(fields, "grant_numbers"),
        _list_values(fields, "grant_funders") or _list_values(fields, "funders"),
    )


def _remove_url(identifier: str | None) -> str | None:
    return identifier and identifier.rpartition("/")[2]


OPENALEX_CSV = Vendor(
    "OpenAlex CSV",
    _NAMES_BY_FIELD,
    _parse_fields,
    header_signatures=(
        "authorships_author_display_name",
        "authorships_raw_author_name",
        "primary_location_source_display_name",
        "primary_location_display_name",
        "host_venue_display_name",
        "display_name publication_year",
        "id display_name abstract",
        "title work_id",
        "title author year citation_count open_access",
        "title author author_ids",
        "title author fwci",
    ),
)
