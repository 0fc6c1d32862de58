"""Concurrent steps, on the toy stage of conftest.py."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.common.resources import Resources
from pipeline.engine import scheduler
from pipeline.engine.runner import build_tables, list_stale_tables, start_build
from pipeline.engine.sql_syntax import TableName, replace_table_references
from pipeline.workflows.plan import PLAN

TIMEOUT_SECONDS = 30


@pytest.fixture
def before_step(toy, monkeypatch):
    """Functions by step name. Each is called with the job before the step runs, on two threads."""
    toy.resources = Resources(2 * 10**9, 2)
    hooks, run_step = {}, scheduler.run_step

    def run_hooked_step(job, *arguments):
        hooks.get(job.step.name, id)(job)
        return run_step(job, *arguments)

    monkeypatch.setattr(scheduler, "run_step", run_hooked_step)
    return hooks


def test_independent_steps_run_at_the_same_time(toy, before_step):
    barrier = threading.Barrier(2, timeout=TIMEOUT_SECONDS)
    before_step["parities"] = before_step["shifted"] = lambda job: barrier.wait()
    assert len(build_tables(toy)) == 6
    assert list_stale_tables(toy) == []


def test_large_data_is_built_one_step_at_a_time_in_the_calling_thread(toy, before_step):
    toy.db.execute("INSERT INTO numbers FROM range(2100000)")  # Over 1 GB for each step.
    threads = set()
    before_step["parities"] = before_step["bands"] = lambda job: threads.add(threading.get_ident())
    build_tables(toy, ["parities", "bands"])
    assert threads == {threading.get_ident()}


def test_a_group_is_complete_while_a_later_one_is_running(toy, before_step):
    is_released = threading.Event()
    before_step["shifted"] = lambda job: is_released.wait(TIMEOUT_SECONDS)
    with start_build(toy, [["parity_count"], ["shifted"]]) as build:
        build.complete_group(0)
        assert list_stale_tables(toy, ["parity_count", "shifted"]) == ["shifted"]
        is_released.set()
        build.complete_group(1)
    assert list_stale_tables(toy, ["shifted"]) == []


def test_an_error_interrupts_the_other_steps(toy, before_step, edit_toy_file):
    edit_toy_file("tables/shifted", "SELECT max(hash(range)) AS n FROM range(1000000000000)")
    is_started = threading.Event()

    def raise_error(job):
        is_started.wait(TIMEOUT_SECONDS)
        raise MemoryError

    before_step.update(shifted=lambda job: is_started.set(), parities=raise_error)
    thread_count = threading.active_count()
    with pytest.raises(MemoryError):
        build_tables(toy, ["parities", "shifted"])
    assert threading.active_count() <= thread_count
    assert list_stale_tables(toy, ["parities", "shifted"]) == ["parities", "shifted"]


def test_threads_can_parse_views_at_the_same_time():
    inputs = {"numbers": TableName("internal", "numbers")}
    with ThreadPoolExecutor(4) as pool:
        queries = set(pool.map(replace_table_references, ["FROM numbers"] * 200, [inputs] * 200))
    assert len(queries) == 1 and "internal" in queries.pop()


def test_the_key_history_is_read_only_after_the_step_that_writes_it():
    """It is the only persistent data that a step changes, and no dependency orders its readers."""
    readers = [
        step
        for step in PLAN.order_steps()
        if {"topic_history", "topic_key_members"} & {*step.inputs}
    ]
    assert len(readers) > 1
    for reader in readers:
        assert PLAN.steps_by_table["topic_keys"] in PLAN.order_steps([reader.name])
