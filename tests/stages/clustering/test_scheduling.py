"""The order and the memory limit of concurrent clustering tasks."""

from concurrent.futures import Future
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pipeline.common.resources import Resources
from pipeline.stages.clustering import hierarchy
from pipeline.stages.clustering.requests import Request


def create_request(run_id, main_run_id, level=1):
    return Request(run_id, main_run_id, level, "dc", 1, 5_400_000, "granularity", 0.01, 1, False)


def run_requests(monkeypatch, requests, gigabytes):
    """Return the started and the completed partitions at the start of each task."""
    job = Mock(completed_partitions=set())
    job.commit_partition = job.completed_partitions.add
    job.warehouse = SimpleNamespace(resources=Resources(gigabytes * 10**9, 8))
    starts = []

    def create_task(job, pool, request):
        starts.append((request.partition, set(job.completed_partitions)))
        search = Future()
        return Mock(request=request, first_search=search, is_ready=search.done)

    monkeypatch.setattr(hierarchy, "create_task", create_task)
    monkeypatch.setattr(hierarchy, "wait", lambda searches, **_: searches[-1].set_result(None))
    hierarchy._run_requests(job, None, requests)
    assert job.completed_partitions == {request.partition for request in requests}
    return starts


@pytest.mark.parametrize(("gigabytes", "expected_count"), [(2, 1), (5, 2), (8, 3)])
def test_pending_tasks_fit_in_the_workers_memory(monkeypatch, gigabytes, expected_count):
    # Each graph needs 1 GB, and workers get 40% of the memory.
    requests = [create_request(run_id, run_id) for run_id in range(5)]
    starts = run_requests(monkeypatch, requests, gigabytes)
    pending_counts = [count - len(completed) for count, (_, completed) in enumerate(starts, 1)]
    assert max(pending_counts) == expected_count


def test_a_task_waits_only_for_its_lower_level_and_its_main_run(monkeypatch):
    keys = [(1, 1, 1), (3, 3, 1), (4, 3, 1), (3, 3, 2), (4, 3, 2)]
    starts = dict(run_requests(monkeypatch, [create_request(*key) for key in keys], 100))
    assert starts == {
        "1:1": set(),
        "3:1": set(),
        "4:1": {"3:1"},
        "3:2": {"3:1"},
        "4:2": {"3:1", "3:2", "4:1"},
    }
