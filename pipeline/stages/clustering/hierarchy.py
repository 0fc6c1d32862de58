"""The study's Python step. It schedules one task per run and level on a process pool."""

from concurrent.futures import FIRST_COMPLETED, Executor, wait

from ...engine.job import Job
from .blocks import get_edge_limit
from .requests import Request, fetch_requests
from .tasks import WORKER_BYTES_PER_EDGE, Task, create_task, estimate_task_memory

LEVELS = (1, 2, 3)
# The tasks of one level that wait for a worker, so that none is idle while a graph is loaded.
QUEUED_TASK_COUNT = 2
# The duration of a higher level relative to level 1, for the time remaining.
HIGHER_LEVEL_COST = 0.1


def cluster_levels(job: Job) -> None:
    requests = [
        request
        for level in LEVELS
        for is_main in (True, False)
        for request in fetch_requests(job, level, is_main=is_main)
    ]
    bytes_per_worker = WORKER_BYTES_PER_EDGE * get_edge_limit(job.warehouse.settings["block_pairs"])
    with job.open_process_pool(job.warehouse.resources.count_workers(bytes_per_worker)) as pool:
        _run_requests(job, pool, requests)


def _run_requests(job: Job, pool: Executor, requests: list[Request]) -> None:
    """Tasks run concurrently while they fit in the workers' memory. A larger task runs alone."""
    resources = job.warehouse.resources
    waiting = [request for request in requests if request.partition not in job.completed_partitions]
    total_cost, completed_cost = sum(map(_estimate_cost, waiting)), 0.0
    pending_tasks: list[Task] = []

    def can_start(request: Request) -> bool:
        level_count = [task.request.level for task in pending_tasks].count(request.level)
        memory = sum(
            map(estimate_task_memory, [request, *(task.request for task in pending_tasks)])
        )
        return (
            request.prerequisites <= job.completed_partitions
            and level_count < resources.threads + QUEUED_TASK_COUNT
            and (not pending_tasks or memory <= resources.worker_memory)
        )

    while waiting or pending_tasks:
        task = next((task for task in pending_tasks if task.is_ready()), None)
        if not task and (request := next(filter(can_start, waiting), None)):
            waiting.remove(request)
            pending_tasks.append(create_task(job, pool, request))
        elif task or len(pending_tasks) == 1:
            pending_tasks.remove(task := task or pending_tasks[0])
            job.show_progress(task.request.label, completed_cost / total_cost)
            task.store_clustering(task.get_clustering())
            job.commit_partition(task.request.partition)
            completed_cost += _estimate_cost(task.request)
        else:
            searches = [task.first_search for task in pending_tasks if task.first_search]
            wait(searches, return_when=FIRST_COMPLETED)


def _estimate_cost(request: Request) -> float:
    return (request.pair_count + 1) * (1 if request.level == 1 else HIGHER_LEVEL_COST)
