"""Write a network for VOSviewer, or as GraphML for Gephi, Cytoscape, igraph and NetworkX."""

import html
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from duckdb import DuckDBPyRelation

from ..common.text import INVALID_XML_CHARACTERS
from .tables import iter_rows

MIN_NODE_COUNT = 3  # VOSviewer rejects smaller networks.
VOSVIEWER_WEIGHTS = {"papers": "Papers", "citations": "Citations"}
VOSVIEWER_SCORES = {"year": "Year", "median_year": "Median year", "growth": "Growth"}
GRAPHML_TYPES = {"VARCHAR": "string", "INTEGER": "long", "BIGINT": "long"}


@dataclass(frozen=True)
class Network:
    title: str
    nodes: DuckDBPyRelation  # id, label, cluster, cluster_label, and any attributes
    edges: DuckDBPyRelation  # source, target, weight

    def iter_nodes(self) -> Iterator[dict[str, Any]]:
        names = self.nodes.columns
        for row in iter_rows(self.nodes):
            yield {name: value for name, value in zip(names, row, strict=True) if value is not None}


def write_vosviewer(network: Network, file: TextIO) -> None:
    """Ids are written as strings, because JavaScript would round 64-bit integers."""
    nodes = list(network.iter_nodes())
    clusters = sorted({node["cluster"]: node["cluster_label"] for node in nodes}.items())
    sections = {
        "items": map(_build_vosviewer_item, nodes),
        "links": (
            {"source_id": str(source), "target_id": str(target), "strength": weight}
            for source, target, weight in iter_rows(network.edges)
        ),
        "clusters": ({"cluster": cluster, "label": label} for cluster, label in clusters),
    }
    file.write(f'{{"info": {json.dumps({"title": network.title})}, "network": {{')
    for section_index, (name, entries) in enumerate(sections.items()):
        file.write(f'{"," if section_index else ""}\n"{name}": [')
        file.writelines(
            f"{',' if index else ''}\n{json.dumps(entry)}" for index, entry in enumerate(entries)
        )
        file.write("]")
    file.write("}}\n")


def _build_vosviewer_item(node: dict[str, Any]) -> dict[str, Any]:
    item: dict[str, Any] = {
        name: node[name] for name in ("label", "url", "x", "y", "cluster") if name in node
    }
    if "description" in node:
        item["description"] = html.escape(node["description"])  # VOSviewer renders it as HTML.
    return {
        "id": str(node["id"]),
        **item,
        "weights": {
            display_name: node[name]
            for name, display_name in VOSVIEWER_WEIGHTS.items()
            if name in node
        },
        "scores": {
            display_name: node[name]
            for name, display_name in VOSVIEWER_SCORES.items()
            if name in node
        },
    }


def write_graphml(network: Network, file: TextIO) -> None:
    file.write(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
        f"<desc>{network.title}</desc>\n"
        '<key id="weight" for="edge" attr.name="weight" attr.type="double"/>\n'
    )
    file.writelines(
        f'<key id="{name}" for="node" attr.name="{name}" '
        f'attr.type="{GRAPHML_TYPES.get(str(column_type), "double")}"/>\n'
        for name, column_type in zip(network.nodes.columns, network.nodes.types, strict=True)
        if name != "id"
    )
    file.write('<graph edgedefault="undirected">\n')
    for node in network.iter_nodes():
        file.write(f'<node id="{node.pop("id")}">')
        file.writelines(
            f'<data key="{name}">{_escape_xml(str(value))}</data>' for name, value in node.items()
        )
        file.write("</node>\n")
    file.writelines(
        f'<edge source="{source}" target="{target}"><data key="weight">{weight}</data></edge>\n'
        for source, target, weight in iter_rows(network.edges)
    )
    file.write("</graph>\n</graphml>\n")


def _escape_xml(text: str) -> str:
    return html.escape(INVALID_XML_CHARACTERS.sub(" ", text))
