"""The `load` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.loading import add_sources

app = typer.Typer()


@app.command("load")
def load_files(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or directories.")],
    training: Annotated[
        bool,
        typer.Option("--training", help="Use these papers only to train the field classifier."),
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Unload the previously loaded papers and links.")
    ] = False,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Load files or directories. Formats are detected by content.

    If one file is invalid, nothing is loaded.

    Example: topicatlas load pubmed-export.nbib icite.csv era2018.xlsx
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    add_sources(file, paths, training=training, replace=replace)
