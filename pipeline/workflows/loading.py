"""Add sources to a warehouse and remove them."""

from collections.abc import Sequence
from typing import Any

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..engine import setting_overrides
from ..engine.connection import require_warehouse
from ..engine.warehouse import Warehouse
from ..fetch.settings import STAGE as FETCH_STAGE
from ..stages.sources.loading import LoadMode, Role, load_sources, unload_sources
from .failed_downloads import list_missing_data, raise_if_data_missing
from .memory_tables import Input, expose_as_source_files
from .warehouse_file import WarehouseFile
lazy from .fetch import FetchRequest, fetch_and_load


def select_load_mode(add: bool, replace: bool) -> LoadMode:
    if add and replace:
        raise InvalidInputError("Pass --add or --replace, not both.")
    return "add" if add else "replace" if replace else "strict"


def load_inputs(
    warehouse: Warehouse, inputs: Sequence[Input], role: Role, load_mode: LoadMode
) -> None:
    with expose_as_source_files(warehouse, inputs) as paths:
        load_sources(warehouse, paths, role=role, load_mode=load_mode)


def add_sources(
    file: WarehouseFile, inputs: Sequence[Input], *, training: bool, replace: bool
) -> None:
    with file.open_for_writing() as warehouse:
        role: Role = "training" if training else "study"
        load_inputs(warehouse, inputs, role, "replace" if replace else "add")


def remove_sources(file: WarehouseFile, names: Sequence[str]) -> None:
    require_warehouse(file.path)
    with file.open_for_writing() as warehouse:
        unload_sources(warehouse, names)


def fetch_sources(
    file: WarehouseFile, request: FetchRequest, overrides: dict[str, Any], load_mode: LoadMode
) -> None:
    """Download and load `request`, then store those `overrides` that affect fetching."""
    with file.open_for_writing() as warehouse:
        settings = setting_overrides.preview_settings(warehouse, overrides)
        fetch_and_load(warehouse, request, settings, load_mode)
        # One config file may serve both `fetch` and `run-all`.
        fetch_names = {setting.name for setting in FETCH_STAGE.settings} | {"seed"}
        setting_overrides.store_settings(
            warehouse, {name: overrides[name] for name in fetch_names & overrides.keys()}
        )
        missing_data = list_missing_data(warehouse)
    if ignored_names := sorted(overrides.keys() - fetch_names):
        log_info(f"Not stored, because only `run-all` applies them: {', '.join(ignored_names)}.")
    raise_if_data_missing(missing_data)
