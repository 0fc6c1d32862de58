"""Cluster one level of one run, in memory or block-wise, and store the result."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial

import numpy as np
import pyarrow as pa

from ...engine.job import Job
from . import graphs
from .blocks import count_blocks
from .blockwise import BlockwiseLeiden
from .contraction import cluster_with_proxies
from .graphs import Graph, GraphSize
from .leiden import ArrayGraph
from .merging import merge_small_clusters
from .requests import Request, create_paper_graph
from .resolution_search import MAX_ATTEMPTS, Clustering, cluster_to_target, search_resolution

QUERIES = "clustering/queries/runs"
MAX_CLUSTER_GRAPH_EDGES = 2_000_000
# Scores of runs other than the main one are interpolated between levels. These runs therefore
# search for the target only on graphs under MAX_REPEAT_SEARCH_EDGES edges, or above level 1.
MAX_REPEAT_ATTEMPTS = 3
MAX_REPEAT_SEARCH_EDGES = 200_000
MAX_MERGED_ATTEMPTS = 8
# A worker takes 130 to 160 bytes per edge. The rest is for the parent's copies of the arrays.
WORKER_BYTES_PER_EDGE = 185
# Leiden holds the GIL, but clusters a smaller graph sooner than a worker process starts.
MAX_IN_PROCESS_EDGES = 50_000
# Inside igraph on the main thread, SIGINT would abort the process.
_leiden_thread = ThreadPoolExecutor(1)


def select_executor(pool: Executor, graph: ArrayGraph) -> Executor:
    return pool if len(graph.edge_weights) > MAX_IN_PROCESS_EDGES else _leiden_thread


def estimate_task_memory(request: Request) -> int:
    """The bytes that clustering the request's graph in one worker needs."""
    max_edge_count = MAX_CLUSTER_GRAPH_EDGES if request.level > 1 else request.pair_count
    return WORKER_BYTES_PER_EDGE * min(request.pair_count, max_edge_count)


def create_task(job: Job, pool: Executor, request: Request) -> Task:
    warehouse = job.warehouse
    graph = create_paper_graph(job, request)
    if request.level > 1:
        return InMemoryTask(job, pool, request, contract_lower_level(job, request, graph))
    size = graphs.measure_graph(warehouse, graph, request.pair_count)
    if count_blocks(size, request.target, warehouse.settings["block_pairs"]) > 1:
        return BlockwiseTask(job, pool, request, graph, size)
    # With fewer extended works than papers, contraction saves little time and lowers quality.
    contracts_works = size.node_count >= 2 * size.paper_count
    return InMemoryTask(job, pool, request, graph, contracts_works=contracts_works)


def contract_lower_level(job: Job, request: Request, paper_graph: Graph) -> Graph:
    """The graph whose nodes are the run's clusters at `request.level - 1`."""
    job.warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/lower_level_clusters",
        nodes_table=paper_graph.nodes_table,
        node_clusters_table=job.step.name,
        run_id=request.run_id,
        level=request.level,
    )
    return graphs.create_cluster_graph(
        job.warehouse,
        f"run_{request.run_id}_level_{request.level}",
        paper_graph,
        "lower_level_clusters",
        MAX_CLUSTER_GRAPH_EDGES,
    )


class Task(ABC):
    def __init__(self, job: Job, pool: Executor, request: Request, graph: Graph):
        self.job = job
        self.warehouse = job.warehouse
        self.pool = pool
        self.request = request
        self.graph = graph
        self.target = request.target
        self.options = request.get_leiden_options(job.warehouse)
        self.node_clusters_table, self.resolutions_table = (file.stem for file in job.step.outputs)
        self.first_search: Future[Clustering[np.ndarray]] | None = None

    def is_ready(self) -> bool:
        """Whether `get_clustering` would start working at once."""
        return not self.first_search or self.first_search.done()

    @abstractmethod
    def get_clustering(self) -> Clustering[pa.Table]:
        """Block until the final clustering, merged if the request says so, is available."""

    def store_clustering(self, clustering: Clustering[pa.Table]) -> None:
        key = {"run_id": self.request.run_id, "level": self.request.level}
        self.warehouse.append_query(
            self.node_clusters_table,
            f"{QUERIES}/run_assignments",
            assignments=clustering.assignments,
            **key,
        )
        row = key | {
            "resolution": clustering.resolution,
            "actual_value": clustering.actual_value,
            "is_reached": self.target.is_within_tolerance(clustering.actual_value),
        }
        self.warehouse.insert_arrow(self.resolutions_table, pa.Table.from_pylist([row]))
        if self.request.level > 1:
            graphs.drop_cluster_graph(self.warehouse, self.graph)

    def _wait_for_result[Result](self, future: Future[Result]) -> Result:
        is_oversized = estimate_task_memory(self.request) > self.warehouse.resources.worker_memory
        with self.warehouse.reduce_memory_limit() if is_oversized else nullcontext():
            return future.result()

    def _merge_clusters(self, clustering: Clustering[pa.Table]) -> Clustering[pa.Table]:
        assignments = merge_small_clusters(
            self.warehouse, self.graph, clustering.assignments, self.target.min_size
        )
        actual_value = self.target.measure_actual_value(assignments)
        return Clustering(clustering.resolution, actual_value, assignments)


class BlockwiseTask(Task):
    """Clusters a graph that exceeds `block_pairs`. All work happens in `get_clustering`."""

    def __init__(self, job: Job, pool: Executor, request: Request, graph: Graph, size: GraphSize):
        super().__init__(job, pool, request, graph)
        self.size = size
        self.target = self.target.relax_tolerance()

    def get_clustering(self) -> Clustering[pa.Table]:
        clustering = BlockwiseLeiden(
            self.job, self.pool, self.graph, self.size, self.target, self.options
        ).cluster_graph(self.request.salt)
        return self._merge_clusters(clustering) if self.request.merges_small else clustering


class InMemoryTask(Task):
    """Clusters a graph in one worker process. The constructor submits the first search."""

    def __init__(
        self,
        job: Job,
        pool: Executor,
        request: Request,
        graph: Graph,
        *,
        contracts_works: bool = False,
    ):
        """If `contracts_works`, the first iteration runs with the extended works contracted."""
        super().__init__(job, pool, request, graph)
        is_small = request.level > 1 or request.pair_count < MAX_REPEAT_SEARCH_EDGES
        self.max_repeat_attempts = MAX_REPEAT_ATTEMPTS if is_small else 1
        self.loaded_graph = graphs.load_graph(self.warehouse, graph)
        self.search_function: Callable[..., Clustering[np.ndarray]] = cluster_to_target
        if contracts_works and self.options.iterations > 1:
            self.search_function = partial(cluster_with_proxies, salt=request.salt)
        self.pool = select_executor(pool, self.loaded_graph.arrays)
        self.first_search = self._submit_search(self._fetch_main_resolution())

    def get_clustering(self) -> Clustering[pa.Table]:
        assert self.first_search
        clustering = self._wait_for_search(self.first_search)
        return self._search_with_merging(clustering) if self.request.merges_small else clustering

    def _fetch_main_resolution(self) -> float | None:
        return self.warehouse.fetch_row(
            f"{QUERIES}/main_resolution",
            resolutions_table=self.resolutions_table,
            main_run_id=self.request.main_run_id,
            level=self.request.level,
        )["resolution"]

    def _submit_search(self, resolution: float | None) -> Future[Clustering[np.ndarray]]:
        target, max_attempts = self.target, MAX_ATTEMPTS
        if resolution:
            target = target.relax_tolerance()
            # A worker measures unmerged clusters, so `_search_with_merging` does the retrying.
            max_attempts = 1 if self.request.merges_small else self.max_repeat_attempts
        arrays = self.loaded_graph.arrays
        return self.pool.submit(
            self.search_function, arrays, target, self.options, resolution, max_attempts
        )

    def _wait_for_search(self, search: Future[Clustering[np.ndarray]]) -> Clustering[pa.Table]:
        clustering = self._wait_for_result(search)
        assignments = self.loaded_graph.to_assignments(clustering.assignments)
        return Clustering(clustering.resolution, clustering.actual_value, assignments)

    def _search_with_merging(self, first_clustering: Clustering[pa.Table]) -> Clustering[pa.Table]:
        """Merging changes the actual value, so the search continues on merged clusters."""

        def evaluate_resolution(resolution: float) -> Clustering[pa.Table]:
            if resolution == first_clustering.resolution:
                return self._merge_clusters(first_clustering)
            return self._merge_clusters(self._wait_for_search(self._submit_search(resolution)))

        target, max_attempts = self.target, MAX_MERGED_ATTEMPTS
        if self.request.run_id != self.request.main_run_id:
            target, max_attempts = target.relax_tolerance(), self.max_repeat_attempts
        return search_resolution(
            evaluate_resolution, target, first_clustering.resolution, max_attempts
        )
