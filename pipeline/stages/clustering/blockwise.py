"""Leiden on a graph that is too large for one process.

CPM quality is a sum over clusters, so Leiden can optimize any union of complete clusters, a block,
independently. A round runs one Leiden iteration on each block. Between rounds, each node moves to
its best cluster in any block, and related clusters are packed into new blocks.
Each run derives its initial blocks from its own graph and seed: shared blocks would inflate the
agreement between runs.

Leiden merges clusters well but splits them poorly. The first round therefore exceeds the target
granularity, and the resolution is then searched on the much smaller graph of its clusters.
"""

from concurrent.futures import Executor, Future
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pyarrow as pa

from ...engine.job import Job
from .blocks import BlockedGraph, IndexRange, count_blocks
from .graphs import Graph, GraphSize, LoadedGraph, load_graph
from .leiden import LeidenOptions
from .resolution_search import (
    Clustering,
    Target,
    cluster_to_target,
    estimate_resolution,
)

# The value before a refining round divided by the value after it.
TYPICAL_COARSENING = 1.1
MIN_SAMPLED_BLOCKS = 2
TRIAL_SAMPLING_STRIDE = 10  # The second round's trial runs on one block in this many.
# The first round's value, as a multiple of the target.
FIRST_ROUND_TARGET_FACTOR = 2
MIN_FIRST_ROUND_FACTOR = 1.25
# The maximum value after merging, as a fraction of the first round's.
MAX_MERGED_FRACTION = 0.95
# Rounds coarsen the clusters. Below this fraction of the target, the next resolution is higher.
MIN_UNCORRECTED_FRACTION = 0.95
MAX_ROUND_ATTEMPTS = 3
MAX_ROUNDS = 6
# Rounds stop once the relative gain in quality is at most this. Large graphs stop sooner.
CONVERGENCE_GAIN = 0.001
LARGE_GRAPH_CONVERGENCE_GAIN = 0.01
LARGE_GRAPH_EDGE_THRESHOLD = 5_000_000
# The size of the cluster graph that blocks are packed from.
SAMPLED_EDGES_PER_CLUSTER = 4000
EDGES_PER_PACKING_EDGE = 200
MIN_PACKING_EDGE_LIMIT = 20_000


class BlockwiseLeiden:
    def __init__(
        self,
        job: Job,
        pool: Executor,
        graph: Graph,
        size: GraphSize,
        target: Target,
        options: LeidenOptions,
    ):
        self.warehouse = job.warehouse
        self.pool = pool
        self.graph = graph
        self.size = size
        self.target = target
        self.options = options
        self.single_iteration = replace(options, iterations=1)
        self.block_count = count_blocks(size, target, job.warehouse.settings["block_pairs"])
        self.blocks = BlockedGraph(job, graph)

    def cluster_graph(self, salt: str) -> Clustering[pa.Table]:
        """Cluster the graph to the target. `salt` seeds the initial blocks."""
        self.blocks.attach_nodes(self._cluster_sparsified_graph(salt))
        self._repack_blocks()
        self.blocks.reset_clusters()
        self.blocks.index_blocks()
        clustering = self._run_later_rounds(self._run_second_round(*self._run_first_round()))
        self.blocks.drop_block_edges()
        return clustering

    def _run_later_rounds(self, latest: Clustering[pa.Table]) -> Clustering[pa.Table]:
        """Return the last clustering within the tolerance or, if none is, the last clustering."""
        result, is_within_tolerance = latest, self.target.is_within_tolerance
        for round_index in range(2, max(MAX_ROUNDS, self.options.iterations)):
            resolution = latest.resolution
            can_stop = round_index >= self.options.iterations and result is latest
            if can_stop and self._has_converged(resolution):
                break
            self.blocks.move_nodes(resolution)
            self._repack_blocks()
            self.blocks.index_blocks()
            if 0 < latest.actual_value < MIN_UNCORRECTED_FRACTION * self.target.value:
                resolution = self.target.extrapolate_resolution(resolution, latest.actual_value)
            latest = self._run_round(resolution, self.blocks.ranges)
            if is_within_tolerance(latest.actual_value) or not is_within_tolerance(
                result.actual_value
            ):
                result = latest
        return result

    def _cluster_sparsified_graph(self, salt: str) -> pa.Table:
        graph = self.blocks.load_sparsified_graph(salt, self.size)
        resolution = estimate_resolution(graph.arrays, self.target)
        with self.warehouse.reduce_memory_limit():
            future = self.pool.submit(graph.arrays.run_leiden, resolution, self.single_iteration)
            cluster_ids = future.result()
        return graph.to_assignments(cluster_ids)

    def _run_first_round(self) -> tuple[float, float]:
        """Cluster more finely than the target. Return the resolution and the actual value."""
        ranges = self.blocks.ranges
        fine_target = replace(self.target, value=FIRST_ROUND_TARGET_FACTOR * self.target.value)
        last_index = ranges[: MIN_SAMPLED_BLOCKS + len(ranges) // 100][-1].last_index
        sample = self.blocks.load_range(IndexRange(0, last_index)).arrays
        sample_target = fine_target.scale_to_sample((last_index + 1) / self.size.node_count)
        search = self.pool.submit(cluster_to_target, sample, sample_target, self.single_iteration)
        resolution = search.result().resolution
        actual_value = self._run_round(resolution, ranges).actual_value
        for _ in range(1, MAX_ROUND_ATTEMPTS):
            if actual_value >= MIN_FIRST_ROUND_FACTOR * self.target.value:
                break
            resolution = fine_target.extrapolate_resolution(resolution, actual_value)
            actual_value = self._run_round(resolution, ranges).actual_value
        return resolution, actual_value

    def _run_second_round(
        self, first_resolution: float, first_value: float
    ) -> Clustering[pa.Table]:
        """Merge the first round's clusters so that one more round coarsens them to the target."""
        self.blocks.move_nodes(first_resolution)
        cluster_graph, clusters = self._load_cluster_graph()
        grouping = self._submit_grouping(clusters)

        def merge_clusters(coarsening: float) -> tuple[float, pa.Table]:
            # Merging cannot exceed the granularity of the first round.
            value = min(coarsening * self.target.value, MAX_MERGED_FRACTION * first_value)
            target = replace(self.target, value=value, tolerance=0.02)
            merged = self.pool.submit(
                cluster_to_target, clusters.arrays, target, self.single_iteration, first_resolution
            ).result()
            return merged.resolution, clusters.to_assignments(merged.assignments)

        resolution, merged_clusters = merge_clusters(TYPICAL_COARSENING)
        groups = clusters.to_assignments(grouping.result().assignments)
        self.blocks.pack_blocks(cluster_graph, merged_clusters, groups, self.block_count)
        self.blocks.index_blocks()
        all_ranges = self.blocks.ranges
        attempts = [all_ranges] * MAX_ROUND_ATTEMPTS
        trial_ranges = all_ranges[: len(all_ranges) // TRIAL_SAMPLING_STRIDE]
        if len(trial_ranges) > MIN_SAMPLED_BLOCKS:
            attempts.insert(0, trial_ranges)
        clustering = self._run_round(resolution, attempts[0])
        for previous_ranges, ranges in pairwise(attempts):
            actual_value = clustering.actual_value
            is_final = self.target.is_within_tolerance(actual_value) or not actual_value
            if previous_ranges is all_ranges and is_final:
                break
            initial_assignments = self.blocks.fetch_assignments(is_initial=True)
            initial_value = self.target.measure_actual_value(initial_assignments)
            coarsening = initial_value / actual_value if actual_value else 1
            resolution, merged_clusters = merge_clusters(
                max(coarsening, 1 / MIN_FIRST_ROUND_FACTOR)
            )
            self.blocks.set_initial_clusters(merged_clusters)
            clustering = self._run_round(resolution, ranges)
        return clustering

    def _run_round(self, resolution: float, ranges: list[IndexRange]) -> Clustering[pa.Table]:
        self.blocks.run_round(self.pool, ranges, resolution, self.single_iteration)
        assignments = self.blocks.fetch_assignments()
        return Clustering(resolution, self.target.measure_actual_value(assignments), assignments)

    def _has_converged(self, resolution: float) -> bool:
        is_large = self.size.edge_count >= LARGE_GRAPH_EDGE_THRESHOLD
        threshold = LARGE_GRAPH_CONVERGENCE_GAIN if is_large else CONVERGENCE_GAIN
        return self.blocks.fetch_quality_gain(resolution) <= threshold

    def _load_cluster_graph(self) -> tuple[Graph, LoadedGraph]:
        edge_count, paper_count = self.size.edge_count, self.size.paper_count
        cluster_size = self.target.estimate_cluster_size(paper_count)
        edges_per_cluster = edge_count * cluster_size / paper_count
        cluster_graph = self.blocks.contract_clusters(
            max_edge_count=max(MIN_PACKING_EDGE_LIMIT, edge_count // EDGES_PER_PACKING_EDGE),
            sampling_stride=max(1, int(edges_per_cluster / SAMPLED_EDGES_PER_CLUSTER)),
        )
        return cluster_graph, load_graph(self.warehouse, cluster_graph)

    def _submit_grouping(self, clusters: LoadedGraph) -> Future[Clustering[np.ndarray]]:
        """Find groups of related clusters, each about two thirds of the size of a block."""
        granularity = 1.5 * self.block_count / self.size.paper_count
        target = Target("granularity", granularity, tolerance=0.3)
        return self.pool.submit(cluster_to_target, clusters.arrays, target, self.options)

    def _repack_blocks(self) -> None:
        cluster_graph, clusters = self._load_cluster_graph()
        singletons = clusters.to_assignments(clusters.arrays.initial_cluster_ids)
        groups = clusters.to_assignments(self._submit_grouping(clusters).result().assignments)
        self.blocks.pack_blocks(cluster_graph, singletons, groups, self.block_count)
