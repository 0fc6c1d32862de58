"""Inject faults into a run. The resumed run must give the tables of an uninterrupted one."""

import random
import signal
import sys
from functools import partial

import pytest

from pipeline.reports.writing import list_report_tables
from pipeline.stages.sources.loading import list_loaded_tables
from pipeline.workflows.full_run import REPORT_ORDER
from pipeline.workflows.plan import PLAN
from pipeline.workflows.resource_estimate import list_estimate_inputs
from tests.faults.checks import digest_tables, list_files, run_with_fault
from tests.support import QUICK_SETTINGS, format_set_options, run_cli, run_query

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and limits")


@pytest.fixture
def path(built_warehouse, tmp_path):
    return tmp_path / built_warehouse.name


@pytest.fixture
def arguments(inputs, path):
    return ["run-all", *inputs, *format_set_options(QUICK_SETTINGS), "--warehouse", path]


def assert_resumes(arguments, path, built_warehouse):
    run_cli(*arguments)
    assert digest_tables(path) == digest_tables(built_warehouse)
    assert list_files(path.parent) == list_files(built_warehouse.parent)


def limit_file_size(size):
    """Simulates a full disk: a write past `size` bytes fails."""
    import resource

    return partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))


def list_loading_steps():
    return PLAN.order_steps(list_loaded_tables(PLAN))


def list_steps_after_loading():
    """In the order of a run, until its last report."""
    reports = {report.name: report for report in PLAN.reports}
    tables = [
        *list_estimate_inputs(),
        *(table for name in REPORT_ORDER for table in list_report_tables(reports[name])),
    ]
    loading_steps = list_loading_steps()
    return [step for step in PLAN.order_steps(tables) if step not in loading_steps]


def block_later_steps(name, step_names, point=None):
    """A point for `run_with_fault`. Concurrent steps could otherwise finish before their turn."""
    return ",".join([point or name, *step_names[step_names.index(name) + 1 :]])


def test_twenty_kills_lose_nothing(arguments, path, built_warehouse):
    generator = random.Random(8)
    steps = [step.name for step in list_steps_after_loading()]
    slow = ["study_node_clusters", "trained_field_models"]
    sampled = generator.sample([name for name in steps if name not in slow], 13)
    points = [("create", 0.02), ("load", 0.001), ("documents", 0.002)]
    step_names = sorted([*slow, *sampled], key=steps.index)
    for name in step_names:
        delay = generator.uniform(0.5, 1.5) if name in slow else generator.uniform(0.001, 0.015)
        points.append((block_later_steps(name, step_names), delay))
        if name == "trained_field_models":
            points.append((block_later_steps(name, step_names, "partition"), 0.001))
    points.append(("rename:study.html", 0))
    assert len(points) == 20
    for point, delay in points:
        assert run_with_fault("SIGKILL", point, delay, *arguments)[0] == -signal.SIGKILL
    # The map and the fields were written before the study was finished.
    reports = list_files(path.parent / "topics-reports")
    assert reports == [".study.html.part", "fields.html", "topics.html"]
    assert_resumes(arguments, path, built_warehouse)
    # No completed step was rebuilt. Loading runs its own steps once for each role of input.
    rebuilt = run_query(path, "SELECT table_name FROM step_log GROUP BY 1 HAVING count() > 1")
    loading_tables = {file.stem for step in list_loading_steps() for file in step.outputs}
    assert {table for (table,) in rebuilt} <= loading_tables


def test_ctrl_c_in_every_stage_a_killed_worker_and_a_full_disk_lose_nothing(
    arguments, path, built_warehouse
):
    steps = list_steps_after_loading()
    step_by_stage = {step.stage: step for step in reversed(steps)}
    by_name = {step.name: step for step in steps}
    step_by_stage |= {
        "clustering": by_name["study_node_clusters"],
        "fields": by_name["trained_field_models"],
    }
    assert PLAN.stages.keys() - step_by_stage.keys() == {"fetch", "sources", "portfolios"}

    def send_sigint(point, delay):
        code, stderr, exit_delay = run_with_fault("SIGINT", point, delay, *arguments)
        assert (code, stderr.splitlines()[-1][:12]) == (130, "Interrupted."), stderr
        assert "Traceback" not in stderr and "Warning" not in stderr
        assert exit_delay < 20
        assert not [name for name in list_files(path.parent) if ".tmp" in name or ".part" in name]

    def fill_disk(size):
        assert (
            "disk is full" in run_cli(*arguments, expect=1, preexec_fn=limit_file_size(size)).stderr
        )

    for size in (0, 5000, 300_000):  # No header, half a header, and too little for the papers.
        fill_disk(size)
    send_sigint("load", 0.001)
    step_names = [step.name for step in sorted(step_by_stage.values(), key=steps.index)]
    for name in step_names:
        point = block_later_steps(name, step_names)
        if name == "trained_field_models":
            submit_point = block_later_steps(name, step_names, "submit")
            send_sigint(submit_point, 0.05)  # While a worker is still importing.
            for fault, fault_point, message in (
                ("WORKER", submit_point, "lack of memory"),
                ("DISK", point, "disk is full"),
            ):
                code, stderr, _ = run_with_fault(fault, fault_point, 0.05, *arguments)
                assert code == 1 and message in stderr and "Traceback" not in stderr
        send_sigint(point, 1 if by_name[name].python else 0.003)
    send_sigint("rename", 0)
    assert_resumes(arguments, path, built_warehouse)


@pytest.mark.parametrize("file_format", ["csv", "xlsx"])
def test_an_export_is_replaced_atomically(built_warehouse, tmp_path, file_format):
    export = ["export", "papers", "--format", file_format]
    export += ["--warehouse", built_warehouse, "--output", tmp_path]
    run_cli(*export)
    [file] = tmp_path.iterdir()
    before = file.read_bytes()
    result = run_cli(*export, "--abstracts", expect=1, preexec_fn=limit_file_size(len(before)))
    assert "The disk is full" in result.stderr
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == before


def test_a_report_is_replaced_atomically(warehouse_copy):
    reports = warehouse_copy.with_name("topics-reports")
    before = {page: page.read_bytes() for page in reports.iterdir()}
    retitle_arguments = ["run-all", "--set", "map_title=Retitled", "--warehouse", warehouse_copy]
    run_with_fault("SIGKILL", "rename", 0, *retitle_arguments)
    assert {page: page.read_bytes() for page in before} == before
    assert "topics.html is out of date" in run_cli("status", "--warehouse", warehouse_copy).stdout
    run_cli(*retitle_arguments)
    assert set(reports.iterdir()) == before.keys()
    assert "Retitled" in (reports / "topics.html").read_text(encoding="utf-8")
