"""Bulk link files: store only the loaded papers' rows, and scan again when papers are added."""

import re
from dataclasses import replace

from ...common.console import log_info
from ...engine.warehouse import Warehouse
from .registry import Source, delete_sources, format_source_names, list_sources, save_sources
lazy from .reading import read_sources

BULK_KINDS = ("citations", "grant_links")
MIN_BULK_BYTES = 100_000_000
BULK_NAME_PATTERN = re.compile("open_citation_collection|RePORTER_PUBLNK", re.IGNORECASE)
_QUERIES = "sources/queries/bulk"


def is_bulk_file(source: Source) -> bool:
    return source.byte_count >= MIN_BULK_BYTES or bool(BULK_NAME_PATTERN.match(source.name))


def scan_bulk_sources(warehouse: Warehouse, added_sources: list[Source]) -> list[Source]:
    """Scan the unread bulk files among `added_sources`, and stale ones that were loaded before.

    A bulk source is stale if a loaded paper is not in the set that it was scanned for. Return
    the stale sources that were scanned again.
    """
    unread_sources = [
        source for source in added_sources if source.is_bulk and source.paper_set is None
    ]
    scanned_sources = [source for source in list_sources(warehouse) if source.paper_set is not None]
    has_new_papers = any(source.has_papers for source in added_sources)
    may_need_rescan = any(
        has_new_papers or (source.is_outgrown and source.has_same_metadata())
        for source in scanned_sources
    )
    stale_sources = []
    if unread_sources or may_need_rescan:
        warehouse.create_relation("TEMP TABLE", f"{_QUERIES}/loaded_paper_keys")
        stale_sources = [
            source
            for source in _mark_stale_sources(warehouse, scanned_sources)
            if source.has_same_content()
        ]
        if stale_sources:
            log_info(f"Scanning {format_source_names(stale_sources)} for the added papers.")
        if unread_sources or stale_sources:
            _scan_files(warehouse, unread_sources + stale_sources)
        warehouse.db.execute("DROP TABLE temp.loaded_paper_keys")
    delete_unused_paper_sets(warehouse)
    return stale_sources


def delete_unused_paper_sets(warehouse: Warehouse) -> None:
    warehouse.execute_file(f"{_QUERIES}/delete_unused_paper_sets")


def _mark_stale_sources(warehouse: Warehouse, sources: list[Source]) -> list[Source]:
    """Update `is_outgrown` of `sources`, and return those for which it is true."""
    stale_sets = {row["paper_set"] for row in warehouse.fetch_rows(f"{_QUERIES}/stale_paper_sets")}
    sources = [replace(source, is_outgrown=source.paper_set in stale_sets) for source in sources]
    save_sources(warehouse, sources)
    return [source for source in sources if source.is_outgrown]


def _scan_files(warehouse: Warehouse, sources: list[Source]) -> None:
    paper_set = warehouse.fetch_row(f"{_QUERIES}/paper_set_id")["paper_set"]
    warehouse.db.execute("DELETE FROM bulk_papers WHERE paper_set = ?", [paper_set])
    warehouse.append_query("bulk_papers", f"{_QUERIES}/paper_set_members", paper_set=paper_set)
    warehouse.mark_changed("bulk_papers")
    delete_sources(warehouse, sources)
    for source in sources:
        source.paper_set, source.is_outgrown, source.record_count = paper_set, False, 0
    read_sources(warehouse, sources)
    save_sources(warehouse, sources)
