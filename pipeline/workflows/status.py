"""Collect what a warehouse contains and which of its tables and reports are stale."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from ..engine.runner import list_stale_tables
from ..reports.writing import get_report_states
from ..stages.sources.registry import list_outdated_sources
from .failed_downloads import list_missing_data
from .warehouse_file import WarehouseFile, get_reports_directory

_QUERIES = "warehouse/queries/status"


@dataclass(frozen=True, kw_only=True)
class Status:
    path: Path
    is_synthetic: bool
    totals: dict[str, int] | None  # None while the counted tables are stale.
    uncovered_counts: dict[str, int]  # Papers never looked up, by group of bulk files.
    missing_data: list[str]  # One description per download that `run-all` will retry.
    sources: pa.Table
    outdated_sources: list[str]  # Read by an older reader, from a missing or changed file.
    settings: dict[str, Any]
    default_settings: dict[str, Any]
    stage_times: pa.Table
    stale_tables: list[str]
    reports: dict[Path, bool]  # Whether each is up to date.


def read_status(file: WarehouseFile, reports_directory: Path | None = None) -> Status:
    with file.open_for_reading(rebuild=False) as warehouse:
        stale_tables = list_stale_tables(warehouse)
        has_totals = {"documents", "citations", "grant_links"}.isdisjoint(stale_tables)
        has_coverage = "uncovered_papers" not in stale_tables
        uncovered = warehouse.fetch_rows(f"{_QUERIES}/uncovered_counts") if has_coverage else []
        directory = get_reports_directory(warehouse, reports_directory)
        definitions = warehouse.plan.settings.definitions
        return Status(
            path=warehouse.path,
            is_synthetic=warehouse.fetch_row(f"{_QUERIES}/is_synthetic")["is_synthetic"],
            totals=warehouse.fetch_row(f"{_QUERIES}/totals") if has_totals else None,
            uncovered_counts={row["files"]: row["paper_count"] for row in uncovered},
            missing_data=[
                f"{row['description']} {row['error']}" for row in list_missing_data(warehouse)
            ],
            sources=warehouse.fetch_arrow(f"{_QUERIES}/source_list"),
            outdated_sources=list_outdated_sources(warehouse),
            settings=warehouse.settings,
            default_settings={name: setting.default for name, setting in definitions.items()},
            stage_times=warehouse.fetch_arrow(f"{_QUERIES}/stage_times"),
            stale_tables=stale_tables,
            reports={
                path: is_current and not stale_tables
                for path, is_current in get_report_states(warehouse, directory).items()
            },
        )
