"""Statements on small data use one core each, so several sessions run them at the same time."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue
from typing import Any

from .warehouse import Row, Warehouse


def count_sessions(warehouse: Warehouse) -> int:
    """The number of steps or queries that fit in the memory and threads at the same time."""
    step_bytes = warehouse.fetch_row("warehouse/queries/catalog/step_memory")["bytes"]
    return max(1, min(warehouse.resources.threads, warehouse.resources.memory // step_bytes))


def fetch_concurrently(
    warehouse: Warehouse, queries: Sequence[str], **arguments: Any
) -> list[list[Row]]:
    """The rows of each of `queries`, which see only committed, stored tables."""
    idle_sessions: SimpleQueue[Warehouse] = SimpleQueue()

    def fetch_rows(query: str) -> list[Row]:
        session = idle_sessions.get()
        try:
            return session.fetch_rows(query, **arguments)
        finally:
            idle_sessions.put(session)

    session_count = count_sessions(warehouse)
    with ExitStack() as cleanup:
        sessions = [warehouse.open_session() for _ in range(session_count)]
        for session in sessions:
            cleanup.enter_context(session.db)
            idle_sessions.put(session)
        pool = cleanup.enter_context(ThreadPoolExecutor(session_count))
        for session in sessions:  # After an error, the pool would wait for the running queries.
            cleanup.callback(session.cancel_statements)
        return list(pool.map(fetch_rows, queries))
