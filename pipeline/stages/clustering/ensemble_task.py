"""Cluster one level of the topic map in memory, with an ensemble of Leiden runs."""

from concurrent.futures import Executor
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...engine.job import Job
from .ensemble import Ensemble
from .graphs import Graph, load_graph
from .leiden import ArrayGraph
from .merging import merge_indistinct_clusters, reassign_nodes
from .requests import Request
from .resolution_search import Clustering, cluster_to_target, search_resolution
from .tasks import MAX_MERGED_ATTEMPTS, QUERIES, Task, select_executor

# The resolution is searched with one fixed seed, so that it depends only on the graph.
SEARCH_SEED = 0
# Tighter than the target's tolerance, so that the ensemble's result is usually within the latter.
SEARCH_TOLERANCE = 0.025
MAX_COMBINE_ATTEMPTS = 4


class EnsembleTask(Task):
    """Leiden runs on `leiden_graph`, which has the nodes of `graph` and may have other weights.

    With a `seed_count` of 1, the result is that of a single run.
    """

    def __init__(
        self,
        job: Job,
        pool: Executor,
        request: Request,
        graph: Graph,
        leiden_graph: Graph,
        seed_count: int,
        *,
        merges_indistinct: bool = False,
    ):
        super().__init__(job, pool, request, graph)
        self.loaded_graph = load_graph(self.warehouse, leiden_graph)
        self.merges_indistinct = merges_indistinct
        self.arrays = self.loaded_graph.arrays
        self.pool = select_executor(pool, self.arrays)
        self.member_count = (
            0 if seed_count == 1 else seed_count * (2 if self.arrays.is_small else 1)
        )

    def get_clustering(self) -> Clustering[pa.Table]:
        return self._merge_indistinct(self._search_ensemble())

    def _merge_indistinct(self, clustering: Clustering[pa.Table]) -> Clustering[pa.Table]:
        """This follows the search, which would otherwise raise the resolution to undo it."""
        if not self.merges_indistinct:
            return clustering
        assignments = merge_indistinct_clusters(self.warehouse, self.graph, clustering.assignments)
        return Clustering(clustering.resolution, clustering.actual_value, assignments)

    def _search_ensemble(self) -> Clustering[pa.Table]:
        if not self.member_count:
            return self._search_single_runs(self.arrays, self.request.seed, self.target.tolerance)
        sample = self.arrays.sample_edges(str(SEARCH_SEED))
        resolution = self._search_single_runs(sample, SEARCH_SEED, SEARCH_TOLERANCE).resolution
        futures = [
            self.pool.submit(Ensemble(resolution, self.options, index).build_member, self.arrays)
            for index in range(1, self.member_count + 1)
        ]
        members = [self._wait_for_result(future) for future in futures]
        if self.request.level == 1:
            self._store_members(resolution, members)

        def combine_members(resolution: float) -> Clustering[pa.Table]:
            ensemble = Ensemble(resolution, self.options, 0)
            future = self.pool.submit(ensemble.combine_members, self.arrays, members)
            return self._finish_clustering(resolution, self._wait_for_result(future))

        return search_resolution(combine_members, self.target, resolution, MAX_COMBINE_ATTEMPTS)

    def _search_single_runs(
        self, arrays: ArrayGraph, seed: int, tolerance: float
    ) -> Clustering[pa.Table]:
        """Reassignment changes the actual value, so the search continues on finished clusters."""
        options = replace(self.options, seed=seed)
        first_run = self._wait_for_result(
            self.pool.submit(cluster_to_target, arrays, self.target.relax_tolerance(), options)
        )

        def evaluate_resolution(resolution: float) -> Clustering[pa.Table]:
            cluster_ids = first_run.assignments
            if resolution != first_run.resolution:
                future = self.pool.submit(arrays.run_leiden, resolution, options)
                cluster_ids = self._wait_for_result(future)
            return self._finish_clustering(resolution, cluster_ids)

        target = replace(self.target, tolerance=tolerance)
        return search_resolution(
            evaluate_resolution, target, first_run.resolution, MAX_MERGED_ATTEMPTS
        )

    def _finish_clustering(
        self, resolution: float, cluster_ids: np.ndarray
    ) -> Clustering[pa.Table]:
        assignments = reassign_nodes(
            self.warehouse,
            self.graph,
            self.loaded_graph.to_assignments(cluster_ids),
            self.target.min_size,
            self.request.level,
        )
        return self._merge_clusters(Clustering(resolution, 0, assignments))

    def _store_members(self, resolution: float, members: list[np.ndarray]) -> None:
        """Store the members as the runs after the main run, for map_stability."""
        for run_id, cluster_ids in enumerate(members, self.request.run_id + 1):
            clustering = self._merge_indistinct(self._finish_clustering(resolution, cluster_ids))
            self.warehouse.append_query(
                self.node_clusters_table,
                f"{QUERIES}/run_assignments",
                assignments=clustering.assignments,
                run_id=run_id,
                level=self.request.level,
            )
