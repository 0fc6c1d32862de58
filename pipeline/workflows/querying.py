"""Run a user's read-only query, and list and describe the tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import duckdb
lazy import pyarrow as pa

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..engine.runner import list_stale_tables
from ..engine.sql_files import get_table_files
from ..engine.warehouse import Warehouse
from .warehouse_file import WarehouseFile

type Parameters = Sequence[Any] | Mapping[str, Any] | None

# The values of the header tag `Public:`, in display order.
SUBJECTS = (
    "Papers",
    "Topics",
    "Trends",
    "Topic profiles",
    "Portfolios",
    "Fields of Research",
    "Study",
    "User edits",
    "Warehouse",
)
EXPLAIN_PREFIX = re.compile(
    r"\s*EXPLAIN\b\s*(ANALY[SZ]E\b|\((ANALY|FORMAT)[\w\s,]*\))?", re.IGNORECASE
)
_QUERIES = "warehouse/queries/catalog"


def list_tables(file: WarehouseFile, *, by_subject: bool = False) -> pa.Table:
    """The public and user-defined tables: one row per table, or one per subject."""
    subjects = pa.Table.from_pylist(
        [
            {
                "table_name": name,
                "subject": table.subject,
                "position": SUBJECTS.index(table.subject),
            }
            for name, table in get_table_files().items()
            if table.subject
        ]
    )
    with file.open_for_reading(rebuild=False) as warehouse:
        tables = warehouse.fetch_arrow(f"{_QUERIES}/listed_tables", subjects=subjects)
        if by_subject:
            return warehouse.fetch_arrow(f"{_QUERIES}/tables_by_subject", listed_tables=tables)
        return tables.drop_columns("position")


@contextmanager
def open_query(
    file: WarehouseFile, query: str, parameters: Parameters = None
) -> Iterator[duckdb.DuckDBPyRelation]:
    """Yield the result of `query`, or the columns of the table that it names."""
    with (
        file.open_for_reading(rebuild=False) as warehouse,
        warehouse.open_cursor(is_public=True) as cursor,
    ):
        _log_stale_tables(warehouse, query)
        try:
            if (columns := _describe_table(warehouse, query.strip())) is not None:
                yield cursor.from_arrow(columns)
                return
            query = _strip_semicolon(query)
            if not _is_read_only(cursor, query):
                raise InvalidInputError("Expected one read-only query, such as a SELECT.")
            yield cursor.sql(query, params=parameters)
        except duckdb.OutOfMemoryException:
            raise
        except duckdb.Error as error:
            raise InvalidInputError(f"The query failed. {error}") from error


def _log_stale_tables(warehouse: Warehouse, query: str) -> None:
    tables = set(re.findall(r"\w+", query.lower())) & warehouse.plan.steps_by_table.keys()
    if stale_tables := sorted(tables.intersection(list_stale_tables(warehouse, tables))):
        log_info(f"Out of date or not built: {', '.join(stale_tables)}. `run-all` updates them.")


def _describe_table(warehouse: Warehouse, name: str) -> pa.Table | None:
    for table in warehouse.fetch_rows(f"{_QUERIES}/named_table", name=name):
        log_info(f"{table['schema_name']}.{table['table_name']}: {table['comment']}")
        return warehouse.fetch_arrow(f"{_QUERIES}/columns", **table)
    return None


def _strip_semicolon(query: str) -> str:
    """Printing wraps the query in another. A comment may follow the final semicolon."""
    encoded = query.encode()
    tokens = duckdb.tokenize(query)
    offsets = [offset for offset, kind in tokens if kind != duckdb.token_type.comment]
    if offsets and encoded.startswith(b";", offsets[-1]):
        return encoded[: offsets[-1]].decode()
    return query


def _is_read_only(db: duckdb.DuckDBPyConnection, query: str) -> bool:
    """A read-only connection permits COPY, and EXPLAIN ANALYZE executes its statement."""
    if prefix := EXPLAIN_PREFIX.match(query):
        query = query[prefix.end() :]
    statement_types = [statement.type for statement in db.extract_statements(query)]
    if statement_types != [duckdb.StatementType.MULTI]:
        return statement_types == [duckdb.StatementType.SELECT]
    # Any statement that contains a PIVOT has this type. Only a query parses as a subquery.
    try:
        db.extract_statements(f"FROM ({query}\n)")
    except duckdb.ParserException:
        return False
    return True
