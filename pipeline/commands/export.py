"""The `export` command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..exports.exporting import Selection
lazy from ..workflows.outputs import write_export_files

app = typer.Typer()


class ExportFormat(StrEnum):
    csv = "csv"
    xlsx = "xlsx"
    parquet = "parquet"
    vosviewer = "vosviewer"
    graphml = "graphml"
    png = "png"
    svg = "svg"


@app.command("export")
def export_data(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WHAT]...",
            help="papers, topics, topic-years, topic-leaders, authors, entities, cited-works, "
            "portfolios or portfolio-topics; as a network, papers or topics. Default: all. "
            "`figures` writes the reports' maps and charts instead.",
        ),
    ] = None,
    file_format: Annotated[
        ExportFormat | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="vosviewer and graphml are networks; png and svg are figures. "
            "Default: csv, or png for `export figures`.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The output directory. Default: NAME-exports beside the warehouse NAME.duckdb.",
        ),
    ] = None,
    topic: Annotated[
        int | None, typer.Option(metavar="ID", help="Only this topic and its subtopics.")
    ] = None,
    abstracts: Annotated[
        bool, typer.Option("--abstracts", help="Add abstracts to the table of papers.")
    ] = False,
    level: Annotated[
        int, typer.Option(metavar="N", min=1, help="Level of the topic network; 1 is the finest.")
    ] = 1,
    max_papers: Annotated[
        int,
        typer.Option(
            metavar="N", min=3, max=10**9, help="The paper network keeps the N most cited."
        ),
    ] = 10_000,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Write tables, networks for VOSviewer and Gephi, or the reports' figures for slides.

    Example: topicatlas export papers topics --format xlsx
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    selection = Selection(topic, level, max_papers, abstracts)
    print(*write_export_files(file, names or [], file_format, output, selection), sep="\n")
