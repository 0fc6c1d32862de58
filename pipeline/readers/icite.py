"""iCite's JSON records, with either the legacy or the current field names."""

from typing import Annotated, Any

from msgspec import Meta, Struct, convert, structs

from .vendors.authors import parse_names

_FIELD_ALIASES = {
    "citedPmids": "references",
    "citedByPmidCount": "citation_count",
    "pubYear": "year",
    "rcr": "relative_citation_ratio",
    "journalNameIso": "journal",
}


class Author(Struct, rename="camel"):
    full_name: str | None = None
    first_name: str | None = None
    last_name: str | None = None


class Paper(Struct):
    pmid: int | str
    doi: str | None = None
    title: str | None = None
    abstract: str | None = None
    year: int | str | None = None
    journal: str | None = None
    authors: list[Author | str] | str | None = None
    citation_count: int | None = None
    relative_citation_ratio: float | None = None
    references: list[Annotated[int, Meta(ge=0, le=10**12)]] | str | None = None


def parse_record(item: dict[str, Any]) -> dict[str, Any]:
    fields = {_FIELD_ALIASES.get(name, name): value for name, value in item.items()}
    paper = convert(fields, Paper, strict=False)
    authors = paper.authors.split(", ") if isinstance(paper.authors, str) else paper.authors
    text_fields = {
        name: str(value)
        for name, value in structs.asdict(paper).items()
        if isinstance(value, str | int | float)
    }
    return text_fields | {
        "authors": [
            author if isinstance(author, str) else author.full_name or author.last_name
            for author in authors or ()
        ],
        "authorships": list(map(_parse_authorship, authors or ())),
        "journal_abbreviation": paper.journal,
        "cited_pmids": paper.references if isinstance(paper.references, list) else None,
        "cited": text_fields.get("references", "").split(),
    }


def _parse_authorship(author: Author | str) -> dict[str, Any]:
    if isinstance(author, Author) and author.last_name:
        return {"family_name": author.last_name, "given_name": author.first_name}
    name = author if isinstance(author, str) else author.full_name or ""
    return next(iter(parse_names([name], is_given_name_first=True)), {})
