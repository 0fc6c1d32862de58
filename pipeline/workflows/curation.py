"""Merge, split and exclude topics, undo those edits, and list them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_list
from ..engine.runner import build_tables, require_current_tables
from ..engine.warehouse import Warehouse
from ..reports.writing import write_reports
from ..stages.topics import edits
from .warehouse_file import WarehouseFile, get_reports_directory
lazy from ..stages.clustering.splitting import split_subgraph

ACTIONS = ("merge", "split", "exclude", "reset")
DEFAULT_PART_COUNT = 2
MAX_PART_COUNT = 100


@dataclass(frozen=True)
class TopicEdit:
    action: str | None = None  # None only lists the stored edits.
    topics: Sequence[str] = ()  # Topic ids or keys; for a reset, also edits such as E3.
    part_count: int | None = None

    def __post_init__(self) -> None:
        if self.action not in ACTIONS and (self.action is not None or self.topics):
            raise InvalidInputError(
                f"The action must be {format_list(ACTIONS, 'or')}, not {self.action}."
            )
        if self.action and not self.topics:
            raise InvalidInputError(f"curate {self.action} needs the number or key of a topic.")
        if self.part_count is None:
            return
        if self.action != "split":
            raise InvalidInputError("--parts applies only to a split.")
        if not 2 <= self.part_count <= MAX_PART_COUNT:
            raise InvalidInputError(
                f"--parts must be from 2 to {MAX_PART_COUNT}, not {self.part_count}."
            )


def curate_topics(
    file: WarehouseFile, edit: TopicEdit, reports_directory: Path | None = None
) -> pa.Table:
    """Apply `edit`, update the tables and reports, and return all stored edits."""
    if edit.action is None:
        with file.open_for_reading() as warehouse:
            require_current_tables(warehouse, "edit_summaries")
            return edits.list_edits(warehouse)
    with file.open_for_editing() as warehouse:
        require_current_tables(warehouse, "edit_summaries")
        with warehouse.open_transaction():
            store_topic_edit(warehouse, edit)
        build_tables(warehouse)
        write_reports(warehouse, get_reports_directory(warehouse, reports_directory))
        log_info("Topic numbers follow size and may have changed. Keys, such as K17, are stable.")
        return edits.list_edits(warehouse)


def store_topic_edit(warehouse: Warehouse, edit: TopicEdit) -> None:
    """Call it inside a transaction. All of `edit.topics` refer to the map before the edit."""
    action = str(edit.action)
    if action == "reset":
        edits.delete_edits(warehouse, edit.topics)
        return
    topic_ids = edits.resolve_topics(warehouse, action, edit.topics)
    if action == "merge":
        edits.store_edit(warehouse, action, topic_ids)
        return
    # Each topic gets its own edit, so that it can be reset alone.
    for topic_id in topic_ids:
        parts = _split_topic(warehouse, topic_id, edit) if action == "split" else None
        edits.store_edit(warehouse, action, [topic_id], parts)


def _split_topic(warehouse: Warehouse, topic_id: int, edit: TopicEdit) -> pa.Table:
    part_count = edit.part_count or DEFAULT_PART_COUNT
    parts = split_subgraph(warehouse, edits.fetch_split_units(warehouse, topic_id), part_count)
    if parts is None:
        raise InvalidInputError(
            f"curate split: the links within topic {topic_id} do not divide it into {part_count} "
            "parts of useful size. Nothing was changed."
        )
    return parts
