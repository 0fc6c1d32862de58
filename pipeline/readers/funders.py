"""Grant links in the JSON responses of NIH RePORTER, NSF and UKRI's Gateway to Research."""

from typing import Any

from msgspec import Struct, convert

NSF_AWARD_KEYS = {
    "jrnl",
    "publicationResearch",
    "awardeeName",
    "fundsObligatedAmt",
    "agency",
    "date",
}


class ReporterLink(Struct):
    coreproject: str | None = None
    pmid: int | str | None = None


class NsfPaper(Struct):
    dgtlObjId: str | None = None


class NsfAward(Struct):
    id: str | int
    jrnl: list[NsfPaper] | None = None
    publicationResearch: list[str] | None = None


class GatewayLink(Struct):
    rel: str | None = None
    href: str = ""


class GatewayLinks(Struct):
    link: list[GatewayLink] = []


class GatewayPaper(Struct):
    doi: str | None = None
    pubMedId: str | int | None = None
    links: GatewayLinks | None = None


def parse_reporter_links(item: dict[str, Any]) -> list[dict[str, Any]]:
    link = convert(item, ReporterLink)
    return [{"pmid": str(link.pmid or ""), "number": link.coreproject, "funder": "NIH"}]


def parse_nsf_links(item: dict[str, Any]) -> list[dict[str, Any]]:
    """Older awards list papers only as free text, which is searched for a DOI."""
    award = convert(item, NsfAward)
    dois = [paper.dgtlObjId for paper in award.jrnl or ()] or [
        _find_doi_token(citation) for citation in award.publicationResearch or ()
    ]
    return [{"doi": doi, "number": str(award.id), "funder": "NSF"} for doi in dois or [""]]


def parse_gateway_links(item: dict[str, Any]) -> list[dict[str, Any]]:
    """A publication lists only the GUIDs of its projects, so those are the grant numbers."""
    paper = convert(item, GatewayPaper)
    links = (paper.links or GatewayLinks()).link
    projects = [link.href.rstrip("/").rpartition("/")[2] for link in links if link.rel == "PROJECT"]
    return [
        {"pmid": str(paper.pubMedId or ""), "doi": paper.doi, "number": project, "funder": "UKRI"}
        for project in projects or [""]
    ]


def _find_doi_token(citation: str) -> str:
    tokens = citation.replace("~", " ").split()
    return next((token for token in tokens if "10." in token and "/" in token), "")
