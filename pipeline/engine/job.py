"""Run one step in one transaction, and record the state of its outputs."""

import pkgutil
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from ..common.console import log_info
from ..common.process_pool import create_process_pool
from ..common.progress import ProgressTask
from . import catalog
from .catalog import get_table_name
from .fingerprints import compute_digest
from .plan import Step
from .sql_files import SqlFile
from .sql_syntax import TableName, replace_table_references
from .warehouse import Row, Warehouse, to_rows

MIN_LOGGED_SECONDS = 3
# Threads that import mutually dependent modules can each get a partly initialized one.
_import_lock = threading.Lock()


@dataclass
class Job:
    """One running step, inside a transaction, with its declared output tables created."""

    warehouse: Warehouse
    step: Step
    progress: ProgressTask = field(default_factory=ProgressTask)
    # Takes a worker count. Concurrent steps share the pool.
    open_process_pool: Callable[[int], AbstractContextManager[Executor]] = create_process_pool
    completed_partitions: set[str] = field(default_factory=set)  # Includes previous runs.
    output_states: list[Row] = field(default_factory=list)  # Rows of table_states.

    def get_query_name(self, stem: str) -> str:
        """The name of this step's query `stem`, for a function that several steps share."""
        [name] = [file.name for file in self.step.queries if file.stem == stem]
        return name

    def show_progress(self, detail: str, fraction: float | None = None) -> None:
        """Show `detail` and the step's completed `fraction`. A cancelled step stops here."""
        self.warehouse.raise_if_cancelled()
        self.progress.set_status(detail, fraction)

    def commit_partition(self, partition: str) -> None:
        """Commit the rows inserted so far, so that a resumed run skips `partition`."""
        self.completed_partitions.add(partition)
        for state in self.output_states:
            partitions = sorted(self.completed_partitions)
            catalog.write_state(self.warehouse, state | {"completed_partitions": partitions})
        self.warehouse.commit_transaction()
        self.warehouse.db.begin()


def run_step(
    job: Job, states: Mapping[str, Row], fingerprint: str, user_tables: set[TableName]
) -> list[Row]:
    """Build the step's outputs, or resume building them. Return their new states."""
    warehouse, step = job.warehouse, job.step
    start_time = time.perf_counter()
    if all(file.stem in states and states[file.stem]["kind"] for file in step.outputs):
        state = states[step.name]
        if state["fingerprint"] == fingerprint and not state["digest"]:
            job.completed_partitions.update(state["completed_partitions"])
    with warehouse.open_transaction():
        job.output_states = [
            states[file.stem]
            if job.completed_partitions
            else _reset_output(warehouse, file, states, user_tables) | {"fingerprint": fingerprint}
            for file in step.outputs
        ]
        if step.python:
            with _import_lock:
                run_function = pkgutil.resolve_name(step.python.run)
            run_function(job)
            catalog.drop_temporary_tables(warehouse)
        elif step.outputs[0].is_view:
            _create_view(job, states)
        else:
            _create_table(job)
        new_states = [
            _record_output(job, file, state, start_time)
            for file, state in zip(step.outputs, job.output_states, strict=True)
        ]
    if (seconds := time.perf_counter() - start_time) >= MIN_LOGGED_SECONDS:
        log_info(f"{step.stage}: built {step.name} in {seconds:.0f} s")
    return new_states


def _reset_output(
    warehouse: Warehouse, file: SqlFile, states: Mapping[str, Row], user_tables: set[TableName]
) -> Row:
    if file.stem in states:
        catalog.drop_table(warehouse, states[file.stem])
    table = catalog.choose_table_name(warehouse, file, user_tables)
    if file.is_declaration:
        catalog.create_declared_table(warehouse, table, file.body)
    return catalog.create_state(file, table)


def _create_view(job: Job, states: Mapping[str, Row]) -> None:
    """Other clients do not have our search path, so each input is qualified by its schema."""
    inputs = {name: get_table_name(states[name]) for name in job.step.inputs}
    query = replace_table_references(job.step.outputs[0].text, inputs)
    job.warehouse.db.execute(f"CREATE VIEW {get_table_name(job.output_states[0])} AS {query}")


def _create_table(job: Job) -> None:
    warehouse, [file] = job.warehouse, job.step.outputs
    table = str(get_table_name(job.output_states[0]))
    if not file.partition_table:
        warehouse.create_relation("TABLE", file.name, table)
        return
    partitions = to_rows(warehouse.db.execute(f"FROM {file.partition_table} ORDER BY ALL"))
    for index, variables in enumerate(partitions):
        if str(index) in job.completed_partitions:
            continue
        job.show_progress(f"partition {index + 1} of {len(partitions)}", index / len(partitions))
        if job.completed_partitions:
            warehouse.append_query(table, file.name, **variables)
        else:
            warehouse.create_relation("TABLE", file.name, table, **variables)
        if index + 1 < len(partitions):
            job.commit_partition(str(index))


def _record_output(job: Job, file: SqlFile, state: Row, start_time: float) -> Row:
    """Store the output's content digest, so that an identical rebuild invalidates nothing."""
    warehouse, table = job.warehouse, get_table_name(state)
    columns = catalog.write_comments(warehouse, file, table)
    row_count, content = None, state["fingerprint"]
    if not file.is_view:
        [(row_count, content)] = warehouse.db.execute(
            f"SELECT count(*), sum(hash(table_row)) FROM {table} AS table_row"
        ).fetchall()
    digest = compute_digest(table, columns, row_count, content)
    state = state | {"digest": digest, "completed_partitions": []}
    catalog.write_state(warehouse, state, is_new=not job.completed_partitions)
    # now() would be the start of the transaction.
    warehouse.db.execute(
        "INSERT INTO step_log VALUES (?, ?, ?, make_timestamp_ns(?), ?, ?)",
        [
            *(file.stage, job.step.name, file.stem),
            *(time.time_ns(), time.perf_counter() - start_time, row_count),
        ],
    )
    return state
