"""The `classify` command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.classification import export_classified_documents

app = typer.Typer()


class Method(StrEnum):
    best = "best"
    vote = "vote"


class OutputFormat(StrEnum):
    csv = "csv"
    json = "json"


@app.command("classify")
def classify_documents(
    paths: Annotated[list[Path], typer.Argument(help="Files or directories of records.")],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The output file. Default: standard output.")
    ] = None,
    output_format: Annotated[
        OutputFormat | None,
        typer.Option("--format", help="Default: JSON for a .json file, else CSV."),
    ] = None,
    method: Annotated[Method, typer.Option(help="`vote` is the published method.")] = Method.best,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Predict the Fields of Research of new records, without loading them.

    Example: topicatlas classify new-papers.nbib --output fields.csv
    """
    has_json_suffix = output is not None and output.suffix.lower() == ".json"
    is_json = output_format == "json" if output_format else has_json_suffix
    file = WarehouseFile.from_options(warehouse, memory, threads)
    export_classified_documents(file, paths, method.value, output, is_json)
