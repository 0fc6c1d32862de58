"""The `report` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.outputs import write_report_files

app = typer.Typer()


@app.command("report")
def write_reports(
    eml: Annotated[
        bool, typer.Option("--eml", help="Also write reports.eml, with the reports attached.")
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A report for the email: topics, study or fields. Repeatable. Default: all.",
        ),
    ] = None,
    warehouse: options.WarehouseOption = None,
    reports: options.ReportsOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Write the reports of an up-to-date warehouse.

    Example: topicatlas report --eml --only topics
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    print(*write_report_files(file, reports, eml=eml, only=only or ()), sep="\n")
