"""Build stale derived tables. Resuming after a crash and an incremental run are the same code."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..common.errors import InvalidInputError
from ..common.progress import show_progress
from . import catalog
from .catalog import get_digests, get_table_name, read_table_states
from .plan import Step
from .scheduler import Scheduler
from .sql_files import get_table_files
from .warehouse import Row, Warehouse

# The expected duration of a step that has no estimate.
DEFAULT_STEP_SECONDS = 0.02

type Tables = Iterable[str] | None  # None is all tables.


def list_stale_tables(warehouse: Warehouse, tables: Tables = None) -> list[str]:
    """Those of `tables` (default: all) and their dependencies that are missing or may be stale."""
    steps = warehouse.plan.order_steps(tables)
    stale_steps = _list_stale_steps(warehouse, steps, read_table_states(warehouse))
    return [file.stem for step in stale_steps for file in step.outputs]


def require_current_tables(warehouse: Warehouse, *tables: str) -> None:
    if list_stale_tables(warehouse, tables):
        raise InvalidInputError(
            f"{warehouse.path} is not up to date with its inputs and settings. "
            "Run `run-all` on it first."
        )


def build_tables(warehouse: Warehouse, tables: Tables = None) -> list[str]:
    """Build `tables` (default: all) and their dependencies. Return the names of the steps run."""
    with start_build(warehouse, [tables]) as scheduler:
        scheduler.complete_group(0)
    return scheduler.list_built_steps()


@contextmanager
def start_build(
    warehouse: Warehouse,
    table_groups: Sequence[Tables],
    step_seconds: Mapping[str, float] | None = None,
) -> Iterator[Scheduler]:
    """Build `table_groups`, earlier groups first. The block must complete each group.

    `step_seconds` has expected durations. Without it, no time remaining is shown.
    """
    states = _drop_obsolete_tables(warehouse, read_table_states(warehouse))
    groups = [warehouse.plan.order_steps(tables) for tables in table_groups]
    steps = list({step.name: step for group in groups for step in group}.values())
    expected_seconds = {
        step.name: DEFAULT_STEP_SECONDS + (step_seconds or {}).get(step.name, 0)
        for step in _list_stale_steps(warehouse, steps, states)
    }
    if expected_seconds:  # A temporary table would shadow a new table of the same name.
        catalog.drop_temporary_tables(warehouse)
    has_estimate = step_seconds is not None or not expected_seconds
    total_seconds = sum(expected_seconds.values()) if has_estimate else None
    with (
        show_progress(total_seconds, is_in_seconds=True) as bar,
        Scheduler(warehouse, groups, states, expected_seconds, bar) as scheduler,
    ):
        yield scheduler
    _refresh_comments(warehouse, states, steps)


def _list_stale_steps(
    warehouse: Warehouse, steps: list[Step], states: dict[str, Row]
) -> list[Step]:
    digests = get_digests(states)
    stale_steps = []
    for step in steps:
        if not step.is_current(states, step.compute_fingerprint(warehouse.settings, digests)):
            stale_steps.append(step)
            for file in step.outputs:
                digests.pop(file.stem, None)
    return stale_steps


def _refresh_comments(warehouse: Warehouse, states: dict[str, Row], steps: list[Step]) -> None:
    """Fingerprints omit comments, so a reworded header is applied without a rebuild."""
    files = [file for file in get_table_files().values() if file.is_persistent]
    files += [file for step in steps for file in step.outputs]
    with warehouse.open_transaction():
        for file in files:
            if states[file.stem]["comment_digest"] != file.comment_digest:
                catalog.refresh_comments(warehouse, file, get_table_name(states[file.stem]))


def _drop_obsolete_tables(warehouse: Warehouse, states: dict[str, Row]) -> dict[str, Row]:
    """Remove derived tables that this release does not define, and states of dropped tables.

    Return the other states.
    """
    obsolete_tables = {
        table
        for table, state in states.items()
        if state["fingerprint"] and not (table in warehouse.plan.steps_by_table and state["kind"])
    }
    with warehouse.open_transaction():
        for table in obsolete_tables:
            catalog.drop_table(warehouse, states[table])
    return {table: state for table, state in states.items() if table not in obsolete_tables}
