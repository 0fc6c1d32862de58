"""Parse and bind the setting `document_filter`.

The setting is stored in the warehouse, which may come from someone else. It is therefore evaluated
in a separate in-memory database that can reach neither files nor the warehouse.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

import duckdb
lazy import pyarrow as pa

from ...common.errors import InvalidInputError
from ...common.resources import Resources

_REJECTED_NODE_CLASSES = {
    "SUBQUERY": "subqueries are not allowed. To test a list column, write 'value' IN column",
    "WINDOW": "window functions are not allowed",
    "STAR": "* and COLUMNS are not allowed",
    "PARAMETER": "parameters are not allowed",
    "POSITIONAL_REFERENCE": "positional references are not allowed",
}
# A macro can contain a subquery. A volatile function would select other papers at each rebuild.
_REJECTED_FUNCTIONS_QUERY = """
    SELECT function_name FROM duckdb_functions()
    WHERE function_name IN ? AND (stability = 'VOLATILE' OR macro_definition ILIKE '%select %')
"""
MAX_BRACKET_DEPTH = 50
MAX_CALL_DEPTH = 10  # DuckDB takes exponential time and memory to bind macros such as nullif.
_DEPTH_CHANGES = {**dict.fromkeys(b"([{", 1), **dict.fromkeys(b")]}", -1)}


class FilterExpression:
    """One boolean expression over the columns of `schema`."""

    def __init__(self, db: duckdb.DuckDBPyConnection, text: str, schema: pa.Schema):
        if _measure_bracket_depth(text) > MAX_BRACKET_DEPTH:
            raise ValueError(f"brackets are nested deeper than the limit of {MAX_BRACKET_DEPTH}")
        self._db = db
        self._expression = duckdb.SQLExpression(text)
        referenced_names = self._validate_syntax_tree(text)
        self.columns = [name for name in schema.names if name in {"doc_id", *referenced_names}]
        [result_type] = self._bind_rows(schema.empty_table()).select(self._expression).types
        if result_type != "BOOLEAN":
            raise ValueError(f"expected a BOOLEAN condition, not a value of type {result_type}")

    def select_rows(self, rows: pa.RecordBatchReader) -> pa.Table:
        """The doc_id of each matching row."""
        return self._bind_rows(rows).filter(self._expression).select("doc_id").to_arrow_table()

    def _bind_rows(self, rows: pa.Table | pa.RecordBatchReader) -> duckdb.DuckDBPyRelation:
        return self._db.from_arrow(rows).set_alias("documents")

    def _validate_syntax_tree(self, text: str) -> set[str]:
        """Reject constructs other than scalar expressions. Return the referenced names."""
        nodes: list[dict[str, Any]] = []

        def collect_node(node: dict[str, Any]) -> dict[str, Any]:
            nodes.append(node)
            return node

        query = f"SELECT ({text}\n)"
        [(tree,)] = self._db.execute("SELECT json_serialize_sql(?)", [query]).fetchall()
        statements = json.loads(tree, object_hook=collect_node).get("statements", [])
        if len(statements) != 1:
            raise ValueError("expected one SQL expression, such as year >= 2015")
        if _measure_call_depth(statements) > MAX_CALL_DEPTH:
            raise ValueError(f"function calls are nested deeper than the limit of {MAX_CALL_DEPTH}")
        for node_class, message in _REJECTED_NODE_CLASSES.items():
            if any(node.get("class") == node_class for node in nodes):
                raise ValueError(message)
        functions = [node["function_name"].lower() for node in nodes if "function_name" in node]
        if rejected := self._db.execute(_REJECTED_FUNCTIONS_QUERY, [["", *functions]]).fetchall():
            raise ValueError(f"the function {rejected[0][0]} is not allowed")
        # In `title.lower()`, the parser reads the column as the function's schema.
        return {
            name.lower()
            for node in nodes
            for name in node.get("column_names") or node.get("qualified_name", {}).get("path", ())
        }


def _measure_bracket_depth(text: str) -> int:
    encoded = text.encode()  # Invalid bytes on the command line raise a ValueError.
    changes = (_DEPTH_CHANGES.get(encoded[offset], 0) for offset, _ in duckdb.tokenize(text))
    return max(accumulate(changes), default=0)


def _measure_call_depth(node: object) -> int:
    if isinstance(node, dict):
        is_call = "function_name" in node and not node.get("is_operator")
        return is_call + _measure_call_depth(list(node.values()))
    return max(map(_measure_call_depth, node), default=0) if isinstance(node, list) else 0


@contextmanager
def open_filter(text: str, schema: pa.Schema, resources: Resources) -> Iterator[FilterExpression]:
    """Yield the bound expression. An error in parsing or evaluating it is an InvalidInputError."""
    config: dict[str, Any] = {
        "enable_external_access": False,
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
        "python_enable_replacements": False,
        "memory_limit": f"{resources.duckdb_memory}B",
        "threads": 1,
    }
    try:
        with duckdb.connect(config=config) as db:
            yield FilterExpression(db, text, schema)
    except duckdb.InterruptException:
        raise
    except (duckdb.Error, ValueError, RecursionError) as error:
        cause = " ".join(str(error).partition("\n\nLINE")[0].split()).rstrip(".")
        raise InvalidInputError(
            f"--where (document_filter) cannot be {text!r}: {cause}. "
            "`--reset document_filter` removes a stored filter."
        ) from error
