"""Load, unload and reread sources, each in one transaction.

The readers are imported lazily, so that a run without a new file does not import the parsers.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ...common.console import log_info
from ...common.errors import InvalidInputError
from ...common.formatting import format_count, format_examples
from ...engine.plan import Plan
from ...engine.runner import build_tables
from ...engine.warehouse import Warehouse
from ...readers.discovery import discover_files
from .bulk import delete_unused_paper_sets, scan_bulk_sources
from .id_conflicts import reject_conflicting_ids
from .load_mode import (
    clear_synthetic_state,
    find_deleted_sources,
    find_replaced_sources,
    reject_implicit_merge,
    reject_incompatible_sources,
    reject_invalid_thesaurus,
)
from .registry import Source, delete_sources, format_source_names, list_sources, save_sources
from .summary import log_load_summary
lazy from .reading import read_sources

Role = Literal["study", "training"]
LoadMode = Literal["add", "replace", "strict"]


@dataclass
class _InputChanges:
    """The difference between a load's input files and the loaded sources."""

    input_ids: set[int]  # The source_id of every input file.
    new: list[Source]
    moved: list[Source]  # Loaded content with a new path or modification time.
    overwritten: list[Source]  # Loaded sources whose path now has other content.


def load_sources(
    warehouse: Warehouse,
    paths: Iterable[Path],
    *,
    role: Role = "study",
    load_mode: LoadMode = "add",
    mirror: bool = False,
) -> None:
    """Load the files and directories `paths`, build this stage's tables and log a summary.

    If `mirror` is true or `load_mode` is not "add", sources that are no longer in an input
    directory are unloaded. Outdated sources of any role are read again.
    """
    input_paths = [Path(path).resolve() for path in paths]
    previous_sources = list_sources(warehouse)
    changes = _detect_changes(input_paths, previous_sources, role)
    with warehouse.open_transaction():
        delete_sources(warehouse, changes.overwritten)
        save_sources(warehouse, changes.moved)
        existing_sources = [*list_sources(warehouse), *changes.overwritten]
        if changes.new:
            _read_new_sources(warehouse, changes)
            if load_mode == "strict":
                same_role = [source for source in existing_sources if source.role == role]
                reject_implicit_merge(changes.new, same_role, input_paths)
        sources = list_sources(warehouse)
        removed_sources = []
        if load_mode == "replace":
            removed_sources = find_replaced_sources(sources, changes.input_ids, role)
        if not removed_sources and (mirror or load_mode != "add"):
            removed_sources = find_deleted_sources(sources, changes.input_ids, role, input_paths)
        delete_sources(warehouse, removed_sources)
        reject_incompatible_sources(list_sources(warehouse))
        reject_conflicting_ids(warehouse, changes.new)
        reject_invalid_thesaurus(warehouse)
        added_sources = changes.new + _reread_outdated_sources(warehouse)
        rescanned_sources = _scan_and_validate_sources(warehouse, added_sources)
        clear_synthetic_state(warehouse, previous_sources)
    _build_stage_tables(warehouse)
    if removed_sources:
        log_info(f"Unloaded {format_source_names(removed_sources)}.")
    if changes.overwritten:
        log_info(f"Replaced the previous load of {format_source_names(changes.overwritten)}.")
    if unchanged_count := len(changes.input_ids) - len(changes.new):
        log_info(f"Already loaded: {format_count(unchanged_count, 'file')}.")
    if added_sources or removed_sources or changes.overwritten or rescanned_sources:
        log_load_summary(warehouse, added_sources)


def refresh_outdated_sources(warehouse: Warehouse) -> None:
    """Read again each source that an older reader loaded, if its file is unchanged."""
    with warehouse.open_transaction():
        sources = _reread_outdated_sources(warehouse)
        if not sources:
            return
        _scan_and_validate_sources(warehouse, sources)
    _build_stage_tables(warehouse)
    log_load_summary(warehouse, sources)


def unload_sources(warehouse: Warehouse, names: Iterable[str]) -> None:
    """Unload sources. Each of `names` is a path, a parent directory, a name or a source_id."""
    previous_sources = list_sources(warehouse)
    sources_by_id = {
        source.source_id: source
        for name in names
        for source in _find_sources_by_name(previous_sources, name)
    }
    with warehouse.open_transaction():
        delete_sources(warehouse, list(sources_by_id.values()))
        delete_unused_paper_sets(warehouse)
        clear_synthetic_state(warehouse, previous_sources)
    _build_stage_tables(warehouse)
    log_info(f"Unloaded {format_source_names(sources_by_id.values())}.")
    log_load_summary(warehouse, [])


def _find_sources_by_name(sources: list[Source], name: str) -> list[Source]:
    if matches := [source for source in sources if source.is_under([Path(name).resolve()])]:
        return matches
    matches = [source for source in sources if name in (source.name, str(source.source_id))]
    if not matches:
        loaded_names = format_source_names(sources) or "no sources"
        raise InvalidInputError(f"{name} is not loaded. The warehouse contains {loaded_names}.")
    if len(paths := sorted({source.path for source in matches})) > 1:
        raise InvalidInputError(
            f"Several sources are named {name}. Pass one of their paths: {format_examples(paths)}."
        )
    return matches


def _detect_changes(paths: list[Path], loaded_sources: list[Source], role: str) -> _InputChanges:
    loaded_by_path = {source.path: source for source in loaded_sources if source.role == role}
    loaded_by_id = {source.source_id: source for source in loaded_sources}
    inputs: dict[int, Source] = {}
    overwritten = []
    for file in dict.fromkeys(
        file for path in paths for file in discover_files(path, loaded_by_path)
    ):
        previous = loaded_by_path.get(str(file))
        source = (
            previous if previous and previous.has_same_metadata() else Source.from_file(file, role)
        )
        if previous and previous.source_id != source.source_id:
            overwritten.append(previous)
        # Among identical files, the one that is already loaded takes precedence.
        if source.source_id not in inputs or source is previous:
            inputs[source.source_id] = source
    return _InputChanges(
        input_ids=set(inputs),
        new=[source for source in inputs.values() if source.source_id not in loaded_by_id],
        moved=[
            replace(loaded, name=source.name, path=source.path, modified_ns=source.modified_ns)
            for source in inputs.values()
            if (loaded := loaded_by_id.get(source.source_id)) and loaded is not source
        ],
        overwritten=[source for source in overwritten if source.source_id not in inputs],
    )


def _read_new_sources(warehouse: Warehouse, changes: _InputChanges) -> None:
    read_sources(warehouse, changes.new)
    has_rows = any(source.record_count or source.is_bulk for source in changes.new)
    if len(changes.new) == len(changes.input_ids) and not has_rows:
        raise InvalidInputError(f"There are no records in {format_source_names(changes.new)}.")
    save_sources(warehouse, changes.new)


def _reread_outdated_sources(warehouse: Warehouse) -> list[Source]:
    """Replace the rows of outdated sources whose files are unchanged, and return those sources.

    Bulk files are left unread, for `scan_bulk_sources`.
    """
    sources = [
        source.copy_unread()
        for source in list_sources(warehouse)
        if source.is_outdated and source.has_same_content()
    ]
    if not sources:
        return []
    log_info(
        f"Reading {format_source_names(sources)} again, because this release extracts more data."
    )
    delete_sources(warehouse, sources)
    for role in sorted({source.role for source in sources}):
        read_sources(
            warehouse, [source for source in sources if source.role == role and not source.is_bulk]
        )
    save_sources(warehouse, sources)
    return sources


def _scan_and_validate_sources(warehouse: Warehouse, added_sources: list[Source]) -> list[Source]:
    """Scan the bulk files, and return those that were scanned again."""
    # Validate before the slow scan, and after it, when the bulk files' id spaces are known.
    reject_incompatible_sources(list_sources(warehouse))
    rescanned_sources = scan_bulk_sources(warehouse, added_sources)
    reject_incompatible_sources(list_sources(warehouse))
    return rescanned_sources


def list_loaded_tables(plan: Plan) -> list[str]:
    """The tables that every load builds."""
    return [*plan.list_stage_tables("sources"), "unparsed_affiliations"]


def _build_stage_tables(warehouse: Warehouse) -> None:
    build_tables(warehouse, list_loaded_tables(warehouse.plan))
