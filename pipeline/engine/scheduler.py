"""Run steps in dependency order: concurrently if the data is small, otherwise one at a time.

DuckDB uses one core for a small table, and Python steps often wait for their workers.
"""

import math
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import Any, Self

from ..common.process_pool import create_process_pool
from ..common.progress import ProgressBar
from .catalog import get_digests, list_user_tables
from .concurrency import count_sessions
from .job import Job, run_step
from .plan import Step
from .warehouse import Row, Warehouse

# In the length of a path of steps, a step that uses all cores counts as this many.
PARALLEL_STEP_LENGTH = 100
INTERRUPT_INTERVAL_SECONDS = 0.05


class Scheduler:
    """Runs the steps in `expected_seconds`, except those whose inputs turn out to be unchanged.

    Each of `groups` is in dependency order. `states` is updated in place. Leaving the context
    cancels the unfinished steps.
    """

    def __init__(
        self,
        warehouse: Warehouse,
        groups: Sequence[list[Step]],
        states: dict[str, Row],
        expected_seconds: Mapping[str, float],
        bar: ProgressBar,
    ):
        self._warehouse, self._states, self._bar = warehouse, states, bar
        self._expected_seconds = expected_seconds
        self._user_tables = list_user_tables(warehouse) if expected_seconds else set()
        self._steps: dict[str, Step] = {}
        self._group_indices: dict[str, int] = {}
        for group_index, group in enumerate(groups):
            for step in group:
                if step.name in expected_seconds:
                    self._steps[step.name] = step
                    self._group_indices.setdefault(step.name, group_index)
        self._unfinished_tables = {
            file.stem for step in self._steps.values() for file in step.outputs
        }
        self._queue = self._prioritize_steps()
        self._built_steps: set[str] = set()
        self._condition = threading.Condition()  # Guards the attributes that threads change.
        self._error: BaseException | None = None
        self._sessions: list[Warehouse] = []
        self._threads: list[threading.Thread] = []
        self._pools: dict[int, Executor] = {}
        self._pool_stack = ExitStack()

    def __enter__(self) -> Self:
        session_count = min(len(self._steps), count_sessions(self._warehouse)) if self._steps else 0
        for _ in range(session_count):
            self._sessions.append(self._warehouse.open_session(is_concurrent=session_count > 1))
        if session_count > 1:
            self._threads = [
                threading.Thread(target=self._run_thread, args=(session,))
                for session in self._sessions
            ]
        return self

    def __exit__(self, *exception: Any) -> None:
        with self._condition:
            for session in self._sessions:
                session.cancel_statements()
            self._queue.clear()
            self._condition.notify_all()
        try:
            self._pool_stack.__exit__(*exception)
        finally:
            for thread, session in zip(self._threads, self._sessions, strict=False):
                while thread.is_alive():
                    session.cancel_statements()  # An interrupt between statements is lost.
                    thread.join(INTERRUPT_INTERVAL_SECONDS)
            for session in self._sessions:
                session.db.close()

    def complete_group(self, group_index: int) -> None:
        """Return when the groups up to `group_index` are built. Later ones may be in progress."""
        if not self._threads:  # In the calling thread, SIGINT stops a long step at once.
            while not self._is_complete(group_index) and (step := self._take_step()):
                self._run_step(self._sessions[0], step)
            return
        for thread in self._threads:
            if not thread.ident:
                thread.start()
        with self._condition:
            while not self._is_complete(group_index):
                if self._error:
                    raise self._error
                self._condition.wait(timeout=1)  # Windows does not interrupt an endless wait.

    def list_built_steps(self) -> list[str]:
        return [name for name in self._steps if name in self._built_steps]

    def _prioritize_steps(self) -> list[Step]:
        """By group, and then by the longest path of steps that depend on each."""
        path_lengths: dict[str, int] = {}  # By table.
        priorities = {}
        for name, step in reversed(self._steps.items()):
            length = PARALLEL_STEP_LENGTH if step.is_parallel else 1
            length += max(path_lengths.get(file.stem, 0) for file in step.outputs)
            priorities[name] = (self._group_indices[name], -length)
            for table in step.inputs:
                path_lengths[table] = max(length, path_lengths.get(table, 0))
        return sorted(self._steps.values(), key=lambda step: priorities[step.name])

    def _take_step(self) -> Step | None:
        """Wait for a step whose inputs are built. Return None when no step is left."""
        with self._condition:
            while self._queue and not self._error:
                # A step of a later group would take the cores from an unfinished earlier one.
                current_group = self._find_current_group()
                for index, step in enumerate(self._queue):
                    if self._group_indices[step.name] > current_group:
                        break
                    if self._has_inputs(step):
                        return self._queue.pop(index)
                self._condition.wait()
        return None

    def _has_inputs(self, step: Step) -> bool:
        return self._unfinished_tables.isdisjoint(step.inputs)

    def _find_current_group(self) -> float:
        """The index of the first group with an unfinished step; infinity if there is none."""
        # `_group_indices` is in ascending order of group.
        indices = self._group_indices.items()
        return next((index for name, index in indices if name in self._unfinished_tables), math.inf)

    def _is_complete(self, group_index: int) -> bool:
        return self._find_current_group() > group_index

    def _run_thread(self, session: Warehouse) -> None:
        try:
            while step := self._take_step():
                self._run_step(session, step)
        except BaseException as error:
            with self._condition:
                self._error = self._error or error
                self._condition.notify_all()

    def _run_step(self, session: Warehouse, step: Step) -> None:
        with self._condition:
            states = dict(self._states)
        fingerprint = step.compute_fingerprint(session.settings, get_digests(states))
        new_states, seconds = [], self._expected_seconds[step.name]
        if step.is_current(states, fingerprint):
            self._bar.reduce_total(seconds)
        else:
            with self._bar.start_task(f"{step.stage}: {step.name}", seconds) as progress:
                job = Job(session, step, progress)
                if self._threads:
                    job.open_process_pool = self._open_shared_pool
                new_states = run_step(job, states, fingerprint, self._user_tables)
        with self._condition:
            if new_states:
                self._built_steps.add(step.name)
            self._states.update({state["table_name"]: state for state in new_states})
            self._unfinished_tables.difference_update(file.stem for file in step.outputs)
            self._condition.notify_all()

    @contextmanager
    def _open_shared_pool(self, worker_count: int) -> Iterator[Executor]:
        """A worker takes about a second to start, so the pool stays open until the build ends."""
        with self._condition:
            self._sessions[0].raise_if_cancelled()
            if worker_count not in self._pools:
                pool = self._pool_stack.enter_context(create_process_pool(worker_count))
                self._pools[worker_count] = pool
        yield self._pools[worker_count]
