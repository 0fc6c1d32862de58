"""Edit and list a user's topic labels, hidden topics and excluded terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from ..common.errors import InvalidInputError
from ..engine.catalog import read_table_states
from ..engine.migrations import MIGRATED_FINGERPRINT
from ..engine.runner import build_tables, require_current_tables
from ..engine.warehouse import Warehouse
from ..reports.writing import write_reports
from ..stages.topics import label_overrides
from .memory_tables import Input, write_input_files
from .warehouse_file import WarehouseFile, get_reports_directory

_LIST_QUERY = "topics/queries/label_overrides/stored_overrides"


@dataclass(frozen=True, kw_only=True)
class LabelEdit:
    topic: str | None = None  # A topic_id or a topic_key.
    label: str | None = None
    hidden: bool | None = None
    reset: bool = False
    table: Input | None = None
    excluded_terms: Sequence[str] = ()
    allowed_terms: Sequence[str] = ()

    def __post_init__(self) -> None:
        has_value = bool((self.label or "").strip() or self.hidden is not None or self.reset)
        if (self.topic is not None) != has_value:
            raise InvalidInputError(
                "Pass a topic together with a label, --hide, --show or --reset."
            )
        if self.reset and (self.label or self.hidden is not None):
            raise InvalidInputError("--reset cannot be combined with a label, --hide or --show.")

    @property
    def is_empty(self) -> bool:
        has_terms = self.excluded_terms or self.allowed_terms
        return not (self.topic or self.table is not None or has_terms)


def edit_labels(
    file: WarehouseFile, edit: LabelEdit, reports_directory: Path | None = None
) -> pa.Table:
    """Apply `edit`, update the tables and reports, and return all stored overrides."""
    if edit.is_empty:
        with file.open_for_reading(rebuild=False) as warehouse:
            _require_topic_keys(warehouse)
            return warehouse.fetch_arrow(_LIST_QUERY)
    with file.open_for_editing() as warehouse:
        _require_topic_keys(warehouse)
        _store_edit(warehouse, edit)
        build_tables(warehouse)
        write_reports(warehouse, get_reports_directory(warehouse, reports_directory))
        return warehouse.fetch_arrow(_LIST_QUERY)


def _require_topic_keys(warehouse: Warehouse) -> None:
    """A migrated map is stale, but has the topic numbers that the user saw. A rebuild may not."""
    state = read_table_states(warehouse).get("topic_keys")
    if not (state and state["kind"] and state["fingerprint"] == MIGRATED_FINGERPRINT):
        require_current_tables(warehouse, "topics")


def _store_edit(warehouse: Warehouse, edit: LabelEdit) -> None:
    with warehouse.open_transaction():
        if edit.table is not None:
            [path] = write_input_files(warehouse, [edit.table])
            overrides = label_overrides.read_label_overrides(path)
            label_overrides.store_label_overrides(warehouse, overrides)
        if edit.topic:
            overrides = label_overrides.build_label_override(edit.topic, edit.label, edit.hidden)
            label_overrides.store_label_overrides(warehouse, overrides, edit.reset)
        if edit.excluded_terms or edit.allowed_terms:
            label_overrides.store_exclusions(
                warehouse, list(edit.excluded_terms), list(edit.allowed_terms)
            )
