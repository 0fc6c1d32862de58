"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import DEFAULT_WAREHOUSE


class PrintFormat(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


class QuerySource(StrEnum):
    pubmed = "pubmed"
    openalex = "openalex"


class WordModel(StrEnum):
    titles = "title"
    abstracts = "abstract"
    keywords = "keywords"
    mesh = "mesh"
    journals = "journal"


WarehouseOption = Annotated[
    Path | None,
    typer.Option(
        "--warehouse",
        metavar="FILE",
        help=f"The DuckDB file. Default: {DEFAULT_WAREHOUSE.as_posix()}.",
    ),
]
ReportsOption = Annotated[
    Path | None,
    typer.Option(
        "--reports",
        metavar="DIR",
        help="The reports directory. Default: NAME-reports beside the warehouse NAME.duckdb.",
    ),
]
MemoryOption = Annotated[
    str | None,
    typer.Option(
        "--memory", metavar="SIZE", help="Memory limit, such as 8GB. Default: 75% of RAM."
    ),
]
ThreadsOption = Annotated[
    int | None,
    typer.Option(
        "--threads", metavar="N", min=1, max=256, help="Thread count. Default: one per core."
    ),
]
AddOption = Annotated[bool, typer.Option("--add", help="Add these papers to the loaded ones.")]
ReplaceOption = Annotated[
    bool, typer.Option("--replace", help="Replace the loaded papers with these.")
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A TOML file of settings.")
]
AssignmentsOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change one setting; it persists."),
]
QueryOption = Annotated[
    str | None, typer.Option("--query", metavar="TEXT", help="A search to download.")
]
QuerySourceOption = Annotated[
    QuerySource | None,
    typer.Option(
        "--query-source",
        case_sensitive=False,
        help="The database of --query and --field-training. Default: pubmed.",
    ),
]
RelatedOption = Annotated[
    bool, typer.Option("--related", help="Also download NLM's related-article scores.")
]
FieldTrainingOption = Annotated[
    int | None,
    typer.Option(
        "--field-training",
        metavar="N",
        min=1,
        help="Sample N papers from all of PubMed or OpenAlex to train the field classifier.",
    ),
]
RefreshOption = Annotated[
    bool, typer.Option("--refresh", help="Repeat downloads that a previous run completed.")
]
PrintFormatOption = Annotated[PrintFormat, typer.Option("--format", help="The output format.")]
WordModelOption = Annotated[WordModel, typer.Option("--model", help="The fastText model to query.")]
WordCountOption = Annotated[
    int, typer.Option("--count", metavar="N", min=1, max=1000, help="Number of words to list.")
]
