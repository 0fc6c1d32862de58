"""Leiden with the constant Potts model (CPM) on an in-memory graph."""

import random
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix
from scipy.sparse.csgraph import connected_components
lazy import igraph
lazy import leidenalg

from ...common.igraph_random import use_generator

SMALL_GRAPH_EDGE_THRESHOLD = 300_000
# With 16, a graph of nearly equal weights loses 3% of quality.
SAMPLED_EDGES_PER_NODE = 32


@dataclass(frozen=True)
class LeidenOptions:
    engine: str
    iterations: int
    seed: int


@dataclass
class ArrayGraph:
    """A graph as parallel arrays, with nodes indexed from 0 and edges sorted by their endpoints."""

    sources: np.ndarray
    targets: np.ndarray
    edge_weights: np.ndarray
    node_weights: np.ndarray
    paper_counts: np.ndarray
    initial_cluster_ids: np.ndarray

    @property
    def is_small(self) -> bool:
        return len(self.edge_weights) < SMALL_GRAPH_EDGE_THRESHOLD

    @cached_property
    def total_edge_weight(self) -> float:
        return float(self.edge_weights.sum(dtype=np.float64))

    @cached_property
    def _mean_edge_weight(self) -> float:
        return self.total_edge_weight / len(self.edge_weights)

    @cached_property
    def _igraph_graph(self) -> igraph.Graph:
        # igraph reads pairs of Python integers several times faster than an array.
        edges = zip(self.sources.data, self.targets.data, strict=True)
        return igraph.Graph(len(self.node_weights), edges)

    def run_leiden(
        self,
        resolution: float,
        options: LeidenOptions,
        initial_cluster_ids: np.ndarray | None = None,
    ) -> np.ndarray:
        """Return each node's cluster id, from 0. Every cluster is connected."""
        if not len(self.edge_weights):
            return np.arange(len(self.node_weights), dtype=np.int32)
        if initial_cluster_ids is None:
            initial_cluster_ids = self.initial_cluster_ids
        # Leiden's randomness parameter assumes edge weights near 1.
        weights = self.edge_weights / self._mean_edge_weight
        shared_arguments = {
            "initial_membership": np.unique_inverse(initial_cluster_ids).inverse_indices.tolist(),
            "n_iterations": options.iterations,
        }
        graph = self._igraph_graph
        if options.engine == "leidenalg":
            partition = leidenalg.find_partition(
                graph,
                leidenalg.CPMVertexPartition,
                resolution_parameter=resolution / self._mean_edge_weight,
                node_sizes=self.node_weights.tolist(),
                weights=weights.tolist(),
                seed=options.seed,
                **shared_arguments,
            )
        else:
            with use_generator(random.Random(options.seed)):
                partition = graph.community_leiden(
                    "CPM",
                    resolution=resolution / self._mean_edge_weight,
                    weights=weights.data,  # A list would take 32 bytes per edge.
                    node_weights=self.node_weights.tolist(),
                    **shared_arguments,
                )
        return self._split_disconnected_clusters(np.array(partition.membership))

    def contract_clusters(self, cluster_ids: np.ndarray) -> ArrayGraph:
        """The graph of the clusters, which are numbered from 0, without their internal edges."""
        cluster_count = int(cluster_ids.max(initial=-1)) + 1
        sources, targets = cluster_ids[self.sources], cluster_ids[self.targets]
        is_external = sources != targets
        sources, targets = sources[is_external], targets[is_external]
        endpoints = np.minimum(sources, targets), np.maximum(sources, targets)
        edges = csr_matrix(
            (self.edge_weights[is_external], endpoints),
            shape=(cluster_count, cluster_count),
            dtype=np.float64,
        ).tocoo()
        node_weights, paper_counts = (
            np.bincount(cluster_ids, values).astype(np.int64)
            for values in (self.node_weights, self.paper_counts)
        )
        return ArrayGraph(
            edges.row, edges.col, edges.data, node_weights, paper_counts, np.arange(cluster_count)
        )

    def compute_degrees(self) -> np.ndarray:
        """The total weight of each node's edges."""
        outgoing, incoming = (
            np.bincount(endpoints, self.edge_weights, len(self.node_weights))
            for endpoints in (self.sources, self.targets)
        )
        return outgoing + incoming

    def sample_edges(self, salt: str) -> ArrayGraph:
        """A sparser graph in which each partition has the same expected quality.

        An edge is kept with probability SAMPLED_EDGES_PER_NODE times its larger fraction of an
        endpoint's weight, and its weight is divided by that. A small graph is returned whole.
        """
        if self.is_small:
            return self
        degrees = self.compute_degrees()
        min_weights = (
            np.minimum(degrees[self.sources], degrees[self.targets]) / SAMPLED_EDGES_PER_NODE
        )
        thresholds = min_weights * draw_random_bits(len(min_weights), salt) / 2**32
        kept = np.flatnonzero(self.edge_weights > thresholds)
        return replace(
            self,
            sources=self.sources[kept],
            targets=self.targets[kept],
            edge_weights=np.maximum(self.edge_weights[kept], min_weights[kept]),
        )

    def _split_disconnected_clusters(self, cluster_ids: np.ndarray) -> np.ndarray:
        """A disconnected initial cluster can survive Leiden. Splitting it never lowers quality."""
        is_internal = cluster_ids[self.sources] == cluster_ids[self.targets]
        adjacency = coo_matrix(
            (
                self.edge_weights[is_internal],
                (self.sources[is_internal], self.targets[is_internal]),
            ),
            shape=(len(cluster_ids), len(cluster_ids)),
        )
        return connected_components(adjacency, directed=False)[1]


def draw_random_bits(count: int, salt: str) -> np.ndarray:
    """32-bit integers. Unlike a Generator's, PCG64's raw output is the same in every NumPy."""
    return np.random.PCG64(list(salt.encode())).random_raw(count) >> np.uint64(32)
