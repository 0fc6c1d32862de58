"""The `curate` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows import curation
lazy from .printing import print_arrow

app = typer.Typer()


@app.command("curate")
def curate_topics(
    action: Annotated[str | None, typer.Argument(help="merge, split, exclude or reset.")] = None,
    topics: Annotated[
        list[str] | None,
        typer.Argument(help="Topic numbers or stable keys. reset also takes edits, such as E3."),
    ] = None,
    parts: Annotated[
        int | None, typer.Option(metavar="N", help="Number of parts of a split; 2 by default.")
    ] = None,
    warehouse: options.WarehouseOption = None,
    reports: options.ReportsOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Merge, split or exclude topics, or undo that. Edits survive rebuilds and added papers.

    It updates the reports and lists all edits. With no argument it only lists them.

    Example: topicatlas curate merge 12 31
    """
    edit = curation.TopicEdit(action, topics or [], parts)
    file = WarehouseFile.from_options(warehouse, memory, threads)
    print_arrow(curation.curate_topics(file, edit, reports), "table")
