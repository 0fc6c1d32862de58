"""The `run-all` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..engine.setting_overrides import collect_overrides
lazy from ..workflows.full_run import RunRequest, run_all_stages
lazy from ..workflows.loading import select_load_mode
lazy from ..workflows.plan import PLAN

app = typer.Typer()


@app.command("run-all")
def run_all(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or directories to load.")
    ] = None,
    query: options.QueryOption = None,
    query_source: options.QuerySourceOption = None,
    related: options.RelatedOption = False,
    refresh: options.RefreshOption = False,
    add: options.AddOption = False,
    replace: options.ReplaceOption = False,
    where: Annotated[
        str | None,
        typer.Option(
            metavar="EXPRESSION",
            help='Restrict the map, study and reports by a SQL condition, such as "year >= 2015".',
        ),
    ] = None,
    topics: Annotated[
        int | None, typer.Option(metavar="N", help="Number of topics in the map.")
    ] = None,
    topic_size: Annotated[
        int | None, typer.Option(metavar="N", help="Mean number of papers per topic.")
    ] = None,
    map_model: Annotated[
        str | None, typer.Option("--model", metavar="NAME", help="The map's relatedness model.")
    ] = None,
    training: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Broad records that only train the field classifier."),
    ] = None,
    field_training: options.FieldTrainingOption = None,
    field_models: Annotated[
        Path | None,
        typer.Option(metavar="WAREHOUSE", help="Import another warehouse's field models."),
    ] = None,
    own_field_models: Annotated[
        bool, typer.Option("--own-field-models", help="Remove the imported field models.")
    ] = False,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="`paper` uses the published parameters.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Random seed.")] = None,
    config: options.ConfigOption = None,
    assignments: options.AssignmentsOption = None,
    reset: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Restore the default of a setting, or of `all`."),
    ] = None,
    warehouse: options.WarehouseOption = None,
    reports: options.ReportsOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Load the inputs, build all stale tables, and write the reports, the map first.

    With no input it updates the warehouse; with no warehouse either, it runs a synthetic demo.

    Example: topicatlas run-all my-papers/ --topics 100 --warehouse warehouse/mine.duckdb
    """
    overrides = collect_overrides(
        PLAN.settings,
        config,
        assignments,
        preset=preset,
        seed=seed,
        document_filter=where,
        topics=topics,
        topic_size=topic_size,
        map_model=map_model,
    )
    request = RunRequest(
        inputs=paths or [],
        training_inputs=training or [],
        load_mode=select_load_mode(add, replace),
        query=query,
        query_source=query_source.value if query_source else None,
        related=related,
        field_training=field_training,
        refresh=refresh,
        field_models=field_models,
        own_field_models=own_field_models,
        overrides=overrides,
        resets=reset or [],
        model_directory=config.parent if config else Path(),
        reports_directory=reports,
    )
    file = WarehouseFile.from_options(warehouse, memory, threads)
    result = run_all_stages(file, request, on_report=partial(print, flush=True))
    result.raise_if_incomplete()
