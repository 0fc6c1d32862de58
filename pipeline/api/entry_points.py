"""The functions that return a `WarehouseHandle`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta

from ..common.errors import InvalidInputError
from ..workflows.full_run import RunRequest, run_all_stages
from ..workflows.loading import select_load_mode
from ..workflows.plan import PLAN
from ..workflows.system_errors import translate_system_errors
from ..workflows.warehouse_file import WarehouseFile
from .arguments import (
    InputArguments,
    PathArgument,
    convert_inputs,
    convert_optional_path,
    convert_strings,
    validate_argument,
)
from .handle import WarehouseHandle


@translate_system_errors()
def run_all(
    inputs: InputArguments | None = None,
    *,
    warehouse: PathArgument | None = None,
    settings: Mapping[str, Any] | None = None,
    where: str | None = None,
    reset: str | Iterable[str] = (),
    add: bool = False,
    replace: bool = False,
    query: str | None = None,
    query_source: Literal["pubmed", "openalex"] | None = None,
    related: bool = False,
    refresh: bool = False,
    training: InputArguments = (),
    field_training: int | None = None,
    field_models: PathArgument | None = None,
    own_field_models: bool = False,
    reports: PathArgument | None = None,
    memory: str | None = None,
    threads: int | None = None,
) -> WarehouseHandle:
    """Load `inputs`, build all stale tables and write the reports, as `topicatlas run-all` does.

    `inputs` and `training` take paths, Arrow tables and pandas or Polars frames. `settings` maps
    setting names to values, which persist. The other arguments are the command's options.
    If an optional download fails, TopicAtlasError is raised after the reports are written.
    """
    converted_inputs = [] if inputs is None else convert_inputs(inputs)
    if inputs is not None and not converted_inputs:
        # A glob without matches must not start the demo.
        raise InvalidInputError("inputs is empty. Omit it to update the warehouse without loading.")
    overrides = dict(settings or {}) | ({} if where is None else {"document_filter": where})
    request = RunRequest(
        inputs=converted_inputs,
        training_inputs=convert_inputs(training),
        load_mode=select_load_mode(add, replace),
        query=query,
        query_source=validate_argument(
            "query_source", query_source, Literal["pubmed", "openalex"] | None
        ),
        related=related,
        field_training=validate_argument(
            "field_training", field_training, Annotated[int, Meta(ge=1)] | None
        ),
        refresh=refresh,
        field_models=convert_optional_path(field_models),
        own_field_models=own_field_models,
        overrides=PLAN.settings.validate_values(overrides, "settings"),
        resets=convert_strings("reset", reset),
        reports_directory=convert_optional_path(reports),
    )
    file = _create_warehouse_file(warehouse, memory, threads)
    result = run_all_stages(file, request)
    result.raise_if_incomplete()
    return WarehouseHandle(result.warehouse_path, file.resources, request.reports_directory)


@translate_system_errors()
def open_warehouse(
    path: PathArgument | None = None,
    *,
    reports: PathArgument | None = None,
    memory: str | None = None,
    threads: int | None = None,
) -> WarehouseHandle:
    """Validate an existing warehouse, migrating it if needed, and return a handle to it."""
    file = _create_warehouse_file(path, memory, threads)
    with file.open_for_reading(rebuild=False) as warehouse:
        return WarehouseHandle(warehouse.path, file.resources, convert_optional_path(reports))


def _create_warehouse_file(
    path: PathArgument | None, memory: str | None, threads: int | None
) -> WarehouseFile:
    return WarehouseFile.from_options(
        convert_optional_path(path),
        validate_argument("memory", memory, str | None),
        validate_argument("threads", threads, Annotated[int, Meta(ge=1, le=256)] | None),
    )
