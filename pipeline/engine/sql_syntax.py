"""Find and replace the table references of a query, using DuckDB's parser."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from .in_memory import connect_in_memory

Node = dict[str, Any]


class TableName(NamedTuple):
    schema: str
    name: str

    def __str__(self) -> str:
        return ".".join(map(quote_identifier, self))


def quote_literal(text: object) -> str:
    """Quote text for the few statements that take no bound parameter."""
    return "'" + str(text).replace("'", "''") + "'"


def quote_identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def list_table_references(query: str) -> set[str]:
    """Lower-case names of the relations that `query` reads. Empty unless it is a SELECT."""
    return {node["table_name"].lower() for node in _parse_query(query)[1]}


def replace_table_references(query: str, replacements: Mapping[str, TableName]) -> str:
    """Redirect references to tables of `main`. Each keeps its original name as an alias."""
    tree, references = _parse_query(query)
    matches = [
        node
        for node in references
        if node["table_name"].lower() in replacements and node["schema_name"] in ("", "main")
    ]
    if not matches:
        return query
    for node in matches:
        table = replacements[node["table_name"].lower()]
        node["alias"] = node["alias"] or node["table_name"]
        node.update(catalog_name="", schema_name=table.schema, table_name=table.name)
        node["qualified_name"] = {"path": list(table)}
    return _call_parser("json_deserialize_sql(?::JSON)", json.dumps(tree))


def _parse_query(query: str) -> tuple[Node, list[Node]]:
    """The syntax tree, and its table references other than those to CTEs."""
    references: list[Node] = []
    cte_names: set[str] = set()

    def visit_node(node: Node) -> Node:
        if node.get("type") == "BASE_TABLE":
            references.append(node)
        cte_names.update(cte["key"] for cte in node.get("cte_map", {}).get("map", ()))
        return node

    tree = json.loads(_call_parser("json_serialize_sql(?)", query), object_hook=visit_node)
    if tree.get("error_type") == "parser":
        raise SyntaxError(f"{tree['error_message']} in: {query[:200]}")
    return tree, [
        node for node in references if node["schema_name"] or node["table_name"] not in cte_names
    ]


def _call_parser(expression: str, argument: str) -> str:
    [(result,)] = connect_in_memory().execute(f"SELECT {expression}", [argument]).fetchall()
    return str(result)
