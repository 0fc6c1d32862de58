"""The `unload` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.loading import remove_sources

app = typer.Typer()


@app.command("unload")
def unload_files(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...", help="A loaded file's name, path, directory or source_id."
        ),
    ],
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Remove loaded files from the warehouse. The files on disk are not modified.

    Example: topicatlas unload icite.csv
    """
    remove_sources(WarehouseFile.from_options(warehouse, memory, threads), sources)
