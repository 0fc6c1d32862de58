"""Load the inputs, store the settings, build all stale tables and write the reports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..common.errors import InvalidInputError
from ..engine.runner import start_build
from ..engine.setting_overrides import preview_settings, store_settings
from ..engine.warehouse import Row, Warehouse
from ..reports.portfolio import rename_stale_portfolio_pages
from ..reports.writing import list_report_tables, write_report
from ..stages.sources.loading import LoadMode, refresh_outdated_sources
from .document_filter import check_document_filter, log_year_scope
from .failed_downloads import list_missing_data, raise_if_data_missing
from .loading import load_inputs
from .memory_tables import Input
from .resource_estimate import check_resource_limits
from .score_origin import log_score_origin
from .warehouse_file import DEMO_WAREHOUSE, WarehouseFile, get_reports_directory
lazy from ..stages.pairs.custom_models import load_custom_models
lazy from .demo import load_demo_if_unused
lazy from .downloader import Downloader, QuerySource
lazy from .fetch import FetchRequest, fetch_and_load
lazy from .model_import import import_field_models, remove_imported_models

# These are mutually exclusive, so setting one resets the other.
_GRANULARITY_SETTINGS = {"topics", "topic_size"}
REPORT_ORDER = ("topics", "fields", "study")  # Most users want the map, and the study is slowest.


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    inputs: Sequence[Input] = ()
    training_inputs: Sequence[Input] = ()
    load_mode: LoadMode = "strict"
    query: str | None = None
    query_source: QuerySource | None = None
    related: bool = False
    field_training: int | None = None
    refresh: bool = False
    field_models: Path | None = None  # A warehouse to import field models from.
    own_field_models: bool = False
    overrides: dict[str, Any] = field(default_factory=dict)  # Validated setting values.
    resets: Sequence[str] = ()
    model_directory: Path = Path()  # The base of relative paths in the setting `models`.
    reports_directory: Path | None = None

    def __post_init__(self) -> None:
        if self.field_models and self.own_field_models:
            raise InvalidInputError("Pass --field-models or --own-field-models, not both.")

    @property
    def needs_fetch(self) -> bool:
        return bool(
            self.query is not None or self.query_source or self.field_training or self.related
        )

    @property
    def has_input(self) -> bool:
        return bool(self.inputs or self.needs_fetch or self.training_inputs or self.field_models)


@dataclass(frozen=True)
class RunResult:
    warehouse_path: Path
    missing_data: list[Row]

    def raise_if_incomplete(self) -> None:
        raise_if_data_missing(self.missing_data)


def run_all_stages(
    file: WarehouseFile,
    request: RunRequest,
    on_report: Callable[[Path], object] = lambda path: None,
) -> RunResult:
    """Without input, a new warehouse receives the demo. The default warehouse never does."""
    if not (request.has_input or file.requested_path or file.path.exists()):
        file = replace(file, requested_path=DEMO_WAREHOUSE)
    overrides, resets = dict(request.overrides), list(request.resets)
    if overrides.keys() & _GRANULARITY_SETTINGS:
        resets += _GRANULARITY_SETTINGS
    with file.open_for_writing() as warehouse:
        settings = preview_settings(warehouse, overrides, resets)
        log_year_scope(overrides)
        with check_document_filter(warehouse, settings["document_filter"]):
            _load_requested_inputs(warehouse, request, settings)
            if file.requested_path and not request.has_input:
                load_demo_if_unused(warehouse)
            refresh_outdated_sources(warehouse)
        if request.field_models:
            import_field_models(warehouse, request.field_models)
        elif request.own_field_models:
            remove_imported_models(warehouse)
        if "models" in overrides or settings["models"] != warehouse.settings["models"]:
            overrides["models"] = load_custom_models(
                warehouse, settings["models"], request.model_directory
            )
        store_settings(warehouse, overrides, resets)
        directory = get_reports_directory(warehouse, request.reports_directory)
        _build_reports(warehouse, directory, on_report)
        log_score_origin(warehouse)
        return RunResult(file.path, list_missing_data(warehouse))


def _build_reports(
    warehouse: Warehouse, directory: Path, on_report: Callable[[Path], object]
) -> None:
    """Build all tables, and write each report as soon as its tables are built."""
    reports_by_name = {report.name: report for report in warehouse.plan.reports}
    reports = [reports_by_name[name] for name in REPORT_ORDER]
    table_groups = [*map(list_report_tables, reports), None]
    with start_build(warehouse, table_groups, check_resource_limits(warehouse)) as scheduler:
        for index, report in enumerate(reports):
            scheduler.complete_group(index)
            if path := write_report(warehouse, report, directory):
                on_report(path)
        scheduler.complete_group(len(reports))
    rename_stale_portfolio_pages(warehouse, directory)


def _load_requested_inputs(
    warehouse: Warehouse, request: RunRequest, settings: dict[str, Any]
) -> None:
    def load_training_inputs() -> None:
        if request.training_inputs:
            load_inputs(warehouse, request.training_inputs, "training", "add")

    if request.inputs:
        load_inputs(warehouse, request.inputs, "study", request.load_mode)
    if request.needs_fetch:
        fetch_request = FetchRequest(
            request.query,
            query_source=request.query_source,
            related=request.related,
            field_training=request.field_training,
            refresh=request.refresh,
        )
        load_mode: LoadMode = "add" if request.inputs else request.load_mode
        # The training inputs can include the ERA list, which then needs no download.
        fetch_and_load(warehouse, fetch_request, settings, load_mode, load_training_inputs)
    else:
        load_training_inputs()
        if list_missing_data(warehouse):
            Downloader(warehouse, settings).retry_failed_downloads()
