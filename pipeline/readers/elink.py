"""NLM's related-article scores, from ELink responses in XML or JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from pygixml import XMLNode

from ..common.errors import InvalidInputError
from .batches import Chunk, ParsedRows
from .xml_parsing import parse_xml

RELATED_LINK_NAME = "pubmed_pubmed"


class Link(Struct):
    id: str | int | None
    score: str | float | None = None


class LinkSetDb(Struct):
    linkname: str | None = None
    links: list[Link | str | int] = []


class LinkSet(Struct):
    ids: list[str | int | None] = []
    linksetdbs: list[LinkSetDb] = []
    ERROR: str | None = None


def parse_xml_response(chunk: Chunk) -> list[ParsedRows]:
    document = parse_xml(chunk)
    errors = _select_nodes(document.root, "*/ERROR | */LinkSet/ERROR | */LinkSet/LinkSetDb/ERROR")
    link_sets = [
        *(LinkSet(ERROR=error.child_value() or "no reason given") for error in errors),
        *map(_parse_link_set, _select_nodes(document.root, "*/LinkSet")),
    ]
    return [ParsedRows("scores", "ELink scores", iter_scores(chunk.name, link_sets))]


def iter_scores(location: str, link_sets: Iterable[LinkSet]) -> Iterator[dict[str, Any]]:
    """Yield one row per link. A paper without links yields one row, to be counted as skipped."""
    for link_set in link_sets:
        if link_set.ERROR:
            raise InvalidInputError(f"{location} contains an ELink error: {link_set.ERROR[:200]}")
        if len(link_set.ids) != 1:
            raise InvalidInputError(
                f"{location} merges the neighbours of {len(link_set.ids)} papers into one list, "
                "so it cannot be used. Call ELink with id=1&id=2, not id=1,2."
            )
        links = [
            link
            for link_set_db in link_set.linksetdbs
            if link_set_db.linkname == RELATED_LINK_NAME
            for link in link_set_db.links
        ]
        paper = {"paper": str(link_set.ids[0]), "id_space": "pmid"}
        if not links:
            yield paper
        for link in links:
            if not isinstance(link, Link) or link.score is None:
                raise InvalidInputError(
                    f"{location} has links but no scores. Call ELink with cmd=neighbor_score."
                )
            yield paper | {"neighbor": str(link.id or ""), "score": str(link.score)}


def _parse_link_set(node: XMLNode) -> LinkSet:
    link_nodes = _select_nodes(node, f"LinkSetDb[LinkName='{RELATED_LINK_NAME}']/Link")
    return LinkSet(
        [id_node.child_value() for id_node in _select_nodes(node, "IdList/Id")],
        [
            LinkSetDb(
                RELATED_LINK_NAME,
                [Link(link.child_value("Id"), link.child_value("Score")) for link in link_nodes],
            )
        ],
    )


def _select_nodes(node: XMLNode, xpath: str) -> list[XMLNode]:
    return [match.node for match in node.select_nodes(xpath)]
