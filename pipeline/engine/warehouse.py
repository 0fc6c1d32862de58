"""An open warehouse: runs SQL files and moves rows in and out."""

import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection, Error, OutOfMemoryException
lazy import pyarrow as pa

from ..common import interrupts
from ..common.resources import REDUCED_DUCKDB_MEMORY_FRACTION, Resources
from .plan import Plan
from .sql_files import SqlFile, get_sql_file
from .sql_syntax import quote_identifier, quote_literal

Row = dict[str, Any]


class Warehouse:
    """A query is named by its path under `sql/`, such as "reports/study/funnel".

    Each keyword argument becomes a SQL variable or, if it is Arrow data, a relation of that name.
    A variable that is not passed must be a setting. On `db`, an unqualified name resolves to a
    temporary table first, then to the schema `internal`, then to `main`.
    """

    def __init__(
        self,
        db: DuckDBPyConnection,
        path: Path,
        plan: Plan,
        resources: Resources,
        temporary_directory: Path,
    ):
        self.db = db
        self.path = path
        self.plan = plan
        self.resources = resources
        self.temporary_directory = temporary_directory  # Removed on close, and after a crash.
        self.is_concurrent = False  # Whether other sessions run steps at the same time.
        self._is_cancelled = False
        self._created_macros: dict[str, str] = {}  # SQL by name. A rollback drops them.

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self.plan.settings.resolve_values(self.read_setting_overrides())

    def reload_settings(self) -> None:
        vars(self).pop("settings", None)

    def read_setting_overrides(self) -> dict[str, str]:
        return dict(self.db.sql("SELECT name, value FROM settings").fetchall())

    def search_internal_schema(self) -> None:
        """Resolve unqualified names in `internal`, then in `main`."""
        self._set_search_path(self.db, ["internal", "main"])

    def execute_file(self, query: str, /, **arguments: Any) -> None:
        """Run a statement for its side effect."""
        self._execute_with_prefix("", query, arguments)

    def create_relation(self, kind: str, query: str, name: str = "", /, **arguments: Any) -> None:
        """Store a query as a "[TEMP] TABLE" or "[TEMP] VIEW". `name` defaults to the file's."""
        prefix = f"CREATE OR REPLACE {kind} {name or get_sql_file(query).stem} AS"
        self._execute_with_prefix(prefix, query, arguments)

    def append_query(self, table: str, query: str, /, **arguments: Any) -> None:
        """Insert a query's rows into `table`, matching columns by name."""
        self._execute_with_prefix(f"INSERT INTO {table} BY NAME", query, arguments)

    def insert_arrow(
        self, table: str, data: pa.Table | pa.RecordBatch | pa.RecordBatchReader
    ) -> None:
        """Insert Arrow rows into `table`, matching columns by name."""
        self.db.register("incoming_rows", data)
        self.db.execute(f"INSERT INTO {table} BY NAME FROM incoming_rows")
        self.db.unregister("incoming_rows")

    def fetch_rows(self, query: str, /, **arguments: Any) -> list[Row]:
        with self._bind_arguments(self.db, query, arguments) as file:
            return to_rows(self.db.execute(file.text))

    def fetch_row(self, query: str, /, **arguments: Any) -> Row:
        [row] = self.fetch_rows(query, **arguments)
        return row

    def fetch_arrow(self, query: str, /, **arguments: Any) -> pa.Table:
        with self._bind_arguments(self.db, query, arguments) as file:
            return self.db.sql(file.text).to_arrow_table()

    def iter_batches(
        self, query: str, batch_size: int, /, **arguments: Any
    ) -> Iterator[pa.RecordBatch]:
        """Stream a result on a second connection, which sees only committed, stored tables."""
        with self.open_cursor() as cursor, self._bind_arguments(cursor, query, arguments) as file:
            yield from cursor.sql(file.text).to_arrow_reader(batch_size)

    def open_cursor(self, *, is_public: bool = False) -> DuckDBPyConnection:
        """A second connection. If `is_public`, names resolve in `main` alone, as in any client."""
        cursor = self.db.cursor()
        self._set_search_path(cursor, ["main"] if is_public else ["internal", "main"])
        return cursor

    def open_session(self, *, is_concurrent: bool = False) -> Warehouse:
        """The same warehouse on a connection with its own transaction and temporary objects."""
        db = self.open_cursor().execute("SET enable_progress_bar = false")
        session = Warehouse(db, self.path, self.plan, self.resources, self.temporary_directory)
        session.settings, session.is_concurrent = self.settings, is_concurrent
        return session

    def cancel_statements(self) -> None:
        """Stop the running statement and reject later ones. Another thread calls it."""
        self._is_cancelled = True
        self.db.interrupt()

    def raise_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise CancelledError

    @contextmanager
    def open_transaction(self) -> Iterator[None]:
        self.db.begin()
        try:
            yield
            self.commit_transaction()
        except BaseException:
            # An interrupted statement may still be running.
            self.db.interrupt()
            self._created_macros.clear()
            with suppress(Error):  # A failed commit has already ended the transaction.
                self.db.rollback()
            raise

    def commit_transaction(self) -> None:
        interrupts.raise_if_interrupted()
        self.raise_if_cancelled()
        self.db.commit()

    @contextmanager
    def reduce_memory_limit(self) -> Iterator[None]:
        """Release DuckDB's and Arrow's buffers while Python holds a large object."""
        if self.is_concurrent:  # The limit is shared, and the data is small.
            yield
            return
        pa.default_memory_pool().release_unused()
        reduced_limit = self.resources.memory * REDUCED_DUCKDB_MEMORY_FRACTION
        # A failed SET would abort the transaction, so it runs on a second connection.
        with self.db.cursor() as cursor, suppress(OutOfMemoryException):
            cursor.execute(f"SET memory_limit = '{reduced_limit:.0f}B'")
        yield
        self.db.execute(f"SET memory_limit = '{self.resources.duckdb_memory}B'")

    def mark_changed(self, *tables: str) -> None:
        """Invalidate the dependents of persistent `tables`. Call it in the editing transaction."""
        self.db.execute(
            "UPDATE table_states SET digest = ? WHERE table_name IN ?",
            [uuid.uuid4().hex, list(tables)],
        )

    def _set_search_path(self, db: DuckDBPyConnection, schemas: list[str]) -> None:
        [(catalog,)] = self.db.sql("SELECT current_database()").fetchall()
        search_path = ",".join(f"{quote_identifier(catalog)}.{schema}" for schema in schemas)
        db.execute(f"SET search_path = {quote_literal(search_path)}")

    def _execute_with_prefix(self, prefix: str, query: str, arguments: dict[str, Any]) -> None:
        with self._bind_arguments(self.db, query, arguments) as file:
            self.db.execute(f"{prefix}\n{file.text}")

    @contextmanager
    def _bind_arguments(
        self, db: DuckDBPyConnection, query: str, arguments: dict[str, Any]
    ) -> Iterator[SqlFile]:
        self.raise_if_cancelled()
        file = get_sql_file(query)
        # DuckDB reads an unset variable as NULL or as its previous value, so all are set.
        for name in file.variables:
            value = arguments[name] if name in arguments else self.settings[name]
            db.execute(f"SET VARIABLE {name} = ?", [value])
        created_macros = self._created_macros if db is self.db else {}
        for macro in file.macros:
            if created_macros.get(macro.name) != macro.text:
                db.execute(macro.text)
                created_macros[macro.name] = macro.text
        relations = [name for name, data in arguments.items() if hasattr(data, "schema")]
        for name in relations:
            db.register(name, arguments[name])
        yield file
        for name in relations:
            db.unregister(name)


def to_rows(result: DuckDBPyConnection) -> list[Row]:
    names = [column[0] for column in result.description]
    return [dict(zip(names, values, strict=True)) for values in result.fetchall()]
