"""Check a run's `document_filter` before its settings are stored."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..common.console import log_info
from ..engine.runner import build_tables
from ..engine.warehouse import Warehouse
from ..stages.screening.selection import find_matching_documents, validate_filter

_YEAR_SETTINGS = {"first_year": ">=", "last_year": "<="}


@contextmanager
def check_document_filter(warehouse: Warehouse, text: str | None) -> Iterator[None]:
    """Reject an invalid filter before the block loads inputs, and one without matches after it."""
    if text is not None:
        build_tables(warehouse, ["documents"])
        validate_filter(warehouse, text)
    yield
    if text is not None:
        build_tables(warehouse, ["documents"])
        match_count = find_matching_documents(warehouse, text).num_rows
        log_info(f"Papers that match --where {text!r}: {match_count:,}.")


def log_year_scope(overrides: Mapping[str, Any]) -> None:
    """Explain the scope of `first_year` and `last_year` if `overrides` sets either."""
    if names := [name for name in _YEAR_SETTINGS if overrides.get(name) is not None]:
        conditions = (f"year {_YEAR_SETTINGS[name]} {overrides[name]}" for name in names)
        log_info(
            f"Only the study is restricted by {' and '.join(names)}. To restrict the map and all "
            f'reports too, pass --where "{" AND ".join(conditions)}".'
        )
