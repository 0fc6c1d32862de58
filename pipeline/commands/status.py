"""The `status` command."""

import json

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..common.formatting import format_examples
lazy from ..workflows.status import Status, read_status
lazy from .printing import print_table

app = typer.Typer()


@app.command("status")
def print_status(
    warehouse: options.WarehouseOption = None, reports: options.ReportsOption = None
) -> None:
    """Show the loaded sources, the settings, and what is out of date.

    Example: topicatlas status --warehouse warehouse/asthma.duckdb
    """
    status = read_status(WarehouseFile.from_options(warehouse), reports)
    for print_section in (_print_totals, _print_sources, _print_settings, _print_stage_times):
        print_section(status)
        print()
    if status.stale_tables:
        print(
            f"{len(status.stale_tables)} tables are out of date or not built; "
            "`run-all` updates them."
        )
    else:
        print("All tables are up to date.")
    for path, is_current in status.reports.items():
        print(f"{path} is {'up to date' if is_current else 'out of date'}.")


def _print_totals(status: Status) -> None:
    print(f"Warehouse: {status.path}{' (synthetic data)' if status.is_synthetic else ''}")
    if status.totals:
        print(
            "{paper_count:,} papers, {abstract_count:,} with an abstract; {citation_count:,} "
            "citations; {grant_link_count:,} grant links".format_map(status.totals)
        )
    for description in status.missing_data:
        print(f"Incomplete data; `run-all` retries the download. {description}")
    for files, paper_count in status.uncovered_counts.items():
        print(
            f"{paper_count:,} papers were never looked up in {files}; they are listed in "
            "uncovered_papers. Load the bulk data again to cover them."
        )


def _print_sources(status: Status) -> None:
    print_table(
        ["input (as `unload` takes it)", "format", "role", "records", "skipped", "directory"],
        [row.values() for row in status.sources.to_pylist()],
    )
    if names := status.outdated_sources:
        print(
            f"Read by an older reader, and missing or changed on disk: {format_examples(names)}. "
            "Load the files again to extract the data that this release reads."
        )


def _print_settings(status: Status) -> None:
    defaults = status.default_settings
    print_table(
        ["setting", "value", "default"],
        [
            [name, json.dumps(value), "" if value == defaults[name] else json.dumps(defaults[name])]
            for name, value in status.settings.items()
        ],
    )


def _print_stage_times(status: Status) -> None:
    print_table(
        ["stage", "steps", "seconds", "last built"],
        [row.values() for row in status.stage_times.to_pylist()],
    )
