"""An empty database, for statements that need no warehouse."""

import threading
from collections.abc import Iterable
from functools import cache

import duckdb

from .sql_files import SqlFile

_thread_state = threading.local()
_cursor_lock = threading.Lock()


def connect_in_memory(macros: Iterable[SqlFile] = ()) -> duckdb.DuckDBPyConnection:
    """The calling thread's connection, with `macros`. A connection rejects concurrent calls."""
    if not hasattr(_thread_state, "db"):
        with _cursor_lock:
            _thread_state.db = _open_database().cursor()
        _thread_state.macro_names = set()
    for macro in macros:
        if macro.name not in _thread_state.macro_names:
            _thread_state.db.execute(macro.text)
            _thread_state.macro_names.add(macro.name)
    return _thread_state.db


@cache
def _open_database() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"threads": 1})
