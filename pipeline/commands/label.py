"""The `label` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.labels import LabelEdit, edit_labels
lazy from .printing import print_arrow

app = typer.Typer()


@app.command("label")
def label_topics(
    topic: Annotated[str | None, typer.Argument(help="A topic's number or stable key.")] = None,
    text: Annotated[str | None, typer.Argument(help="The custom label.")] = None,
    hide: Annotated[
        bool | None, typer.Option("--hide/--show", help="Hide or show the topic in reports.")
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Remove the topic's custom label and show it.")
    ] = False,
    table_path: Annotated[
        Path | None,
        typer.Option("--file", metavar="FILE", help="A table of topic_key or topic_id, and label."),
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="TERM", help="Exclude a term from all labels.")
    ] = None,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="TERM", help="Undo --exclude for a term.")
    ] = None,
    warehouse: options.WarehouseOption = None,
    reports: options.ReportsOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Label or hide topics, or exclude terms from labels. Edits survive rebuilds.

    It updates the reports and lists all edits. With no argument it only lists them.

    Example: topicatlas label 12 "Gut microbiome" --exclude "pilot study"
    """
    edit = LabelEdit(
        topic=topic,
        label=text,
        hidden=hide,
        reset=reset,
        table=table_path,
        excluded_terms=exclude or [],
        allowed_terms=allow or [],
    )
    file = WarehouseFile.from_options(warehouse, memory, threads)
    print_arrow(edit_labels(file, edit, reports), "table")
