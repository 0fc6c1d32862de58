"""Combine Leiden runs into one partition of higher CPM quality.

A core is a set of nodes that several runs all put in one cluster. On the much smaller graph of
cores, Leiden moves groups of nodes that it could not move one at a time, and many runs are cheap.
"""

import random
from dataclasses import dataclass, replace

import numpy as np

from .leiden import ArrayGraph, LeidenOptions

RUNS_PER_MEMBER = 2
MEMBER_CORE_ITERATIONS = 3
CORE_ITERATIONS = 2
INITIAL_CORE_RUNS = 6
# The number of best partitions that define the cores of each successive contraction.
POPULATION_SIZES = (6, 4, 2, 2)


@dataclass(frozen=True)
class CoreGraph:
    """A graph contracted to the cores of some partitions."""

    arrays: ArrayGraph
    core_ids: np.ndarray  # The core of each node of the original graph.
    partitions: list[np.ndarray]  # The same partitions, as cluster ids by core.


def contract_cores(graph: ArrayGraph, partitions: list[np.ndarray]) -> CoreGraph:
    core_ids = np.zeros(len(graph.node_weights), dtype=np.int64)
    for cluster_ids in partitions:
        keys = core_ids * len(core_ids) + cluster_ids
        _, first_nodes, core_ids = np.unique(keys, return_index=True, return_inverse=True)
    core_partitions = [np.unique_inverse(ids[first_nodes]).inverse_indices for ids in partitions]
    return CoreGraph(graph.contract_clusters(core_ids), core_ids, core_partitions)


def compute_quality(graph: ArrayGraph, cluster_ids: np.ndarray, resolution: float) -> float:
    """CPM quality, up to a constant of the graph."""
    is_internal = cluster_ids[graph.sources] == cluster_ids[graph.targets]
    cluster_weights = np.bincount(cluster_ids, graph.node_weights)
    internal_weight = graph.edge_weights[is_internal].sum(dtype=np.float64)
    return float(internal_weight - resolution * np.square(cluster_weights).sum() / 2)


class Ensemble:
    """Leiden runs at one resolution, with seeds drawn from `options.seed` and `stream_index`.

    Consecutive seeds would make the ensembles of `--seed 1` and `--seed 2` share runs.
    """

    def __init__(self, resolution: float, options: LeidenOptions, stream_index: int):
        self.resolution = resolution
        self.options = options
        self.generator = random.Random(f"{options.seed}:{stream_index}")

    def build_member(self, graph: ArrayGraph) -> np.ndarray:
        """Cluster the cores of a few single-iteration runs, and refine the result on `graph`."""
        runs = [self._run_leiden(graph, 1) for _ in range(RUNS_PER_MEMBER)]
        cores = contract_cores(graph, runs)
        cluster_ids = self._run_leiden(cores.arrays, MEMBER_CORE_ITERATIONS)
        return self._refine_partition(graph, cluster_ids[cores.core_ids])

    def combine_members(self, graph: ArrayGraph, members: list[np.ndarray]) -> np.ndarray:
        """Return a partition whose quality is at least that of the best of `members`."""
        cores = contract_cores(graph, members)
        core_ids = cores.core_ids
        population = self._rank_partitions(cores, [None] * INITIAL_CORE_RUNS)
        for size in POPULATION_SIZES:
            cores = contract_cores(cores.arrays, population[:size])
            core_ids = cores.core_ids[core_ids]
            population = self._rank_partitions(cores, [None, None, *cores.partitions[:2]])
        return self._refine_partition(graph, population[0][core_ids])

    def _rank_partitions(
        self, cores: CoreGraph, initial_partitions: list[np.ndarray | None]
    ) -> list[np.ndarray]:
        """The partitions of `cores` and one run from each initial partition, best first."""
        runs = [self._run_leiden(cores.arrays, CORE_ITERATIONS, ids) for ids in initial_partitions]
        return sorted(
            cores.partitions + runs,
            key=lambda cluster_ids: -compute_quality(cores.arrays, cluster_ids, self.resolution),
        )

    def _refine_partition(self, graph: ArrayGraph, cluster_ids: np.ndarray) -> np.ndarray:
        return self._run_leiden(graph, max(1, self.options.iterations - 1), cluster_ids)

    def _run_leiden(
        self, graph: ArrayGraph, iterations: int, initial_cluster_ids: np.ndarray | None = None
    ) -> np.ndarray:
        options = replace(self.options, iterations=iterations, seed=self.generator.getrandbits(30))
        return graph.run_leiden(self.resolution, options, initial_cluster_ids)
