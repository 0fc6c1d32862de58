"""The `fetch` command."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..common.errors import InvalidInputError
from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..engine.setting_overrides import collect_overrides
lazy from ..workflows.fetch import FetchRequest
lazy from ..workflows.loading import fetch_sources, select_load_mode
lazy from ..workflows.plan import PLAN

app = typer.Typer()


class BulkSource(StrEnum):
    baseline = "baseline"
    updates = "updates"
    citations = "citations"
    exporter = "exporter"
    nsf = "nsf"
    ukri = "ukri"
    era = "era"


@app.command("fetch")
def fetch_papers(
    query: options.QueryOption = None,
    query_source: options.QuerySourceOption = None,
    pmids: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A list of PMIDs, or a table with them.")
    ] = None,
    related: options.RelatedOption = False,
    field_training: options.FieldTrainingOption = None,
    bulk: Annotated[
        list[BulkSource] | None,
        typer.Option(
            metavar="NAME",
            case_sensitive=False,
            help=f"A bulk source; repeat for several: {', '.join(BulkSource)}.",
        ),
    ] = None,
    files: Annotated[
        str | None, typer.Option(metavar="FROM-TO", help="File numbers, for baseline and updates.")
    ] = None,
    years: Annotated[
        str | None, typer.Option(metavar="FROM-TO", help="Years, for exporter and nsf.")
    ] = None,
    keyword: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Words to search for, for nsf and ukri.")
    ] = None,
    refresh: options.RefreshOption = False,
    add: options.AddOption = False,
    replace: options.ReplaceOption = False,
    config: options.ConfigOption = None,
    assignments: options.AssignmentsOption = None,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Download a query, PMID list or bulk source, and load it.

    Downloads are cached beside the warehouse and resume after an interruption. NCBI_API_KEY,
    NCBI_EMAIL and OPENALEX_API_KEY are read from the environment.

    Example: topicatlas fetch --query "malaria vaccine" --field-training 50000
    """
    load_mode = select_load_mode(add, replace)
    request = FetchRequest(
        query=query,
        query_source=query_source.value if query_source else None,
        pmid_file=pmids,
        related=related,
        field_training=field_training,
        bulk=frozenset(bulk or ()),
        files=_parse_range("--files", files, 1, 9999),
        years=_parse_range("--years", years, 1900, 2200),
        keyword=keyword or "",
        refresh=refresh,
    )
    overrides = collect_overrides(PLAN.settings, config, assignments)
    file = WarehouseFile.from_options(warehouse, memory, threads)
    fetch_sources(file, request, overrides, load_mode)


def _parse_range(option: str, text: str | None, minimum: int, maximum: int) -> range | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,4})(?:[-–:](\d{1,4}))?", text.replace(" ", ""))
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not minimum <= first <= last <= maximum:
        raise InvalidInputError(
            f"{option} {text}: expected a number from {minimum} to {maximum}, or two as FROM-TO."
        )
    return range(first, last + 1)
