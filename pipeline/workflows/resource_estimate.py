"""Estimate a build's time, memory and disk space, and reject one that exceeds the limits."""

import math
import shutil

from ..common.console import log_info
from ..common.errors import TopicAtlasError
from ..common.formatting import format_bytes, format_duration
from ..common.resources import GIGABYTE, PYTHON_MEMORY_FRACTION
from ..engine.plan import list_input_tables
from ..engine.runner import build_tables, list_stale_tables
from ..engine.sql_files import get_sql_file
from ..engine.warehouse import Warehouse

MIN_LOGGED_SECONDS = 180
_COSTS_QUERY = "warehouse/queries/resource_estimate/costs"


def list_estimate_inputs() -> list[str]:
    """The tables that the estimate reads. They are cheap, and are built first."""
    return sorted(list_input_tables([get_sql_file(_COSTS_QUERY)]))


def check_resource_limits(warehouse: Warehouse) -> dict[str, float]:
    """Return the expected seconds of each expensive step that is stale."""
    if not list_stale_tables(warehouse):
        return {}
    build_tables(warehouse, list_estimate_inputs())
    costs = warehouse.fetch_row(_COSTS_QUERY, stale_tables=list_stale_tables(warehouse))
    required_memory = costs["memory_bytes"] / PYTHON_MEMORY_FRACTION
    if required_memory > warehouse.resources.memory:
        alternative = ""
        if costs["is_memory_for_text"]:
            alternative = ", load related scores with `--set topic_map=false`,"
        elif costs["is_memory_for_whole_graph"]:
            alternative = ", cluster in blocks with `--set block_pairs=2000000`,"
        raise TopicAtlasError(
            f"Estimated memory ({format_bytes(required_memory)}) exceeds --memory "
            f"({format_bytes(warehouse.resources.memory)}). Pass --memory "
            f"{math.ceil(required_memory / GIGABYTE)}GB{alternative} or load fewer papers."
        )
    free_bytes = shutil.disk_usage(warehouse.path.absolute().parent).free
    if costs["disk_bytes"] > max(free_bytes, GIGABYTE):
        raise TopicAtlasError(
            f"Estimated additional disk space ({format_bytes(costs['disk_bytes'])}) exceeds the "
            f"free space at {warehouse.path} ({format_bytes(free_bytes)}). Free disk space or move "
            'the warehouse. `--set topic_map=false` and `--set skip_models=["atlas"]` need less.'
        )
    if costs["seconds"] >= MIN_LOGGED_SECONDS:
        log_info(
            f"Expect about {format_duration(costs['seconds'])} on two cores, and "
            f"{format_bytes(costs['disk_bytes'])} more on disk. An interrupted run can be resumed."
        )
    return costs["step_seconds"] or {}
