"""OpenAlex works, from API pages, arrays and snapshot lines of 2022 onwards."""

from typing import Any

from msgspec import Struct, convert, structs
from msgspec.json import decode

from .vendors.authors import parse_names
from .vendors.schema import list_grants

_UNKNOWN_AUTHOR_ID = "A9999999999"  # Shared by all authors that OpenAlex has not disambiguated.


class Entity(Struct):
    display_name: str | None = None
    keyword: str | None = None


class Venue(Entity):
    issn_l: str | None = None
    issn: list[str | None] | None = None


class Location(Struct):
    source: Venue | None = None


class Author(Entity):
    id: str | None = None
    orcid: str | None = None


class Institution(Entity):
    id: str | None = None
    country_code: str | None = None


class Authorship(Struct):
    author: Author | None = None
    raw_author_name: str | None = None
    institutions: list[Institution] | None = None
    countries: list[str | None] | None = None
    raw_affiliation_strings: list[str | None] | None = None
    raw_affiliation_string: str | None = None  # Until 2024.


class Biblio(Struct):
    volume: str | None = None
    issue: str | None = None
    first_page: str | None = None


class OpenAccess(Struct):
    oa_status: str | None = None


class Heading(Struct):
    descriptor_name: str | None = None


class Award(Struct):
    award_id: str | None = None
    funder_award_id: str | None = None
    funder_display_name: str | None = None


class Ids(Struct):
    pmid: str | int | None = None
    pmcid: str | None = None
    doi: str | None = None


class EncodedIndex(Struct):
    """Some snapshots encode the inverted index as a JSON string."""

    InvertedIndex: dict[str, list[int]]


class Work(Struct):
    id: str
    ids: Ids | None = None
    doi: str | None = None
    title: str | None = None
    display_name: str | None = None
    publication_year: int | None = None
    type: str | None = None
    language: str | None = None
    is_retracted: bool | None = None
    open_access: OpenAccess | None = None
    biblio: Biblio | None = None
    cited_by_count: int | None = None
    abstract_inverted_index: dict[str, list[int]] | str | None = None
    primary_location: Location | None = None
    host_venue: Venue | None = None
    authorships: list[Authorship] | None = None
    keywords: list[Entity] | None = None
    mesh: list[Heading] | None = None
    referenced_works: list[str] | None = None
    grants: list[Award] | None = None
    awards: list[Award] | None = None
    funders: list[Entity] | None = None


def parse_work(item: dict[str, Any]) -> dict[str, Any]:
    work = convert(item, Work)
    ids = work.ids or Ids()
    venue = (work.primary_location or Location()).source or work.host_venue or Venue()
    numbered_grants = [
        (award.funder_award_id or award.award_id, award.funder_display_name)
        for award in work.awards or work.grants or ()
    ]
    funders = [(None, funder.display_name) for funder in work.funders or ()]
    return {
        **_parse_authorships(work.authorships or []),
        **structs.asdict(work.biblio or Biblio()),
        "external_id": work.id,
        "pmcid": ids.pmcid,
        "language": work.language,
        "is_retracted": work.is_retracted,
        "open_access_status": (work.open_access or OpenAccess()).oa_status,
        "pmid": str(ids.pmid or ""),
        "doi": work.doi or ids.doi,
        "title": work.title or work.display_name,
        "abstract": _reconstruct_abstract(work.abstract_inverted_index or {}),
        "year": str(work.publication_year or ""),
        "journal": venue.display_name,
        "issns": [venue.issn_l, *(venue.issn or ())],
        "keywords": [keyword.display_name or keyword.keyword for keyword in work.keywords or ()],
        # OpenAlex repeats a descriptor for each of its qualifiers.
        "mesh": list(dict.fromkeys(heading.descriptor_name for heading in work.mesh or ())),
        "publication_types": [work.type],
        "citation_count": None if work.cited_by_count is None else str(work.cited_by_count),
        "cited": work.referenced_works,
        "grants": list_grants([*numbered_grants, *funders]),
    }


def _parse_authorships(authorships: list[Authorship]) -> dict[str, Any]:
    names, parsed_authorships = [], []
    institutions: dict[str | None, dict[str, str | None]] = {}
    countries = []
    for authorship in authorships:
        author = authorship.author or Author()
        author_institutions = authorship.institutions or []
        names.append(name := author.display_name or authorship.raw_author_name or "")
        [parsed_name] = parse_names([name], is_given_name_first=True) or [{}]
        parsed_authorships.append(
            parsed_name
            | {
                "orcid": author.orcid,
                "vendor_id": _to_vendor_id(author.id),
                "affiliations": authorship.raw_affiliation_strings
                or [authorship.raw_affiliation_string],
                "institutions": [institution.display_name for institution in author_institutions],
            }
        )
        countries += authorship.countries or []
        for institution in author_institutions:
            countries.append(institution.country_code)
            if institution.display_name:
                institutions[institution.id or institution.display_name] = {
                    "name": institution.display_name,
                    "vendor_id": _to_vendor_id(institution.id),
                    "country": institution.country_code,
                }
    return {
        "authors": names,
        "authorships": parsed_authorships,
        "institutions": list(institutions.values()),
        "countries": list(dict.fromkeys(countries)),
    }


def _to_vendor_id(url: str | None) -> str | None:
    identifier = (url or "").rpartition("/")[2]
    return f"openalex:{identifier}" if identifier not in ("", _UNKNOWN_AUTHOR_ID) else None


def _reconstruct_abstract(inverted_index: dict[str, list[int]] | str) -> str:
    if isinstance(inverted_index, str):
        inverted_index = decode(inverted_index, type=EncodedIndex).InvertedIndex
    positioned_words = sorted(
        (position, word) for word, positions in inverted_index.items() for position in positions
    )
    return " ".join(word for _, word in positioned_words)
