"""Contract each extended work into one of its citing papers, its proxy. Runs in worker processes.

From singleton clusters, Leiden joins unrelated papers through extended works, and does not split
these clusters later. A first iteration on the contracted graph avoids them, and is faster.
"""

from dataclasses import replace

import numpy as np

from .leiden import ArrayGraph, LeidenOptions, draw_random_bits
from .resolution_search import Clustering, Target, cluster_to_target

# A proxy has the node weight of all its works. If many would stay singletons, that loses quality.
MAX_WEAK_FRACTION = 0.1


def cluster_with_proxies(
    graph: ArrayGraph,
    target: Target,
    options: LeidenOptions,
    initial_resolution: float | None,
    max_attempts: int,
    *,
    salt: str,
) -> Clustering[np.ndarray]:
    """Run the first iteration on the contracted graph, and the others on the full `graph`."""
    proxy_indices = draw_proxies(graph, salt)
    first_iteration = cluster_to_target(
        graph.contract_clusters(proxy_indices).sample_edges(f"{salt}/edges"),
        target,
        replace(options, iterations=1),
        initial_resolution,
        max_attempts,
    )
    if compute_weak_work_fraction(graph, target, first_iteration.resolution) > MAX_WEAK_FRACTION:
        return cluster_to_target(graph, target, options, initial_resolution, max_attempts)
    return cluster_to_target(
        replace(graph, initial_cluster_ids=first_iteration.assignments[proxy_indices]),
        target,
        replace(options, iterations=options.iterations - 1),
        first_iteration.resolution,
        max_attempts,
    )


def compute_weak_work_fraction(graph: ArrayGraph, target: Target, resolution: float) -> float:
    """The fraction of works whose total edge weight is under a typical cluster's penalty."""
    paper_count = int(graph.paper_counts.sum())
    nodes_per_paper = graph.node_weights.sum() / paper_count
    penalty = resolution * target.estimate_cluster_size(paper_count) * nodes_per_paper
    return float(np.mean(graph.compute_degrees()[graph.paper_counts == 0] < penalty))


def draw_proxies(graph: ArrayGraph, salt: str) -> np.ndarray:
    """Each node's proxy, numbered from 0. A paper, or a work without an edge, is its own proxy."""
    is_paper = graph.paper_counts > 0
    # The upper half of a key is random, and the lower half is the proxy's node index.
    keys = np.arange(len(is_paper), dtype=np.uint64)
    random_keys = (draw_random_bits(len(graph.sources), salt) | 1) << np.uint64(32)
    for works, papers in ((graph.sources, graph.targets), (graph.targets, graph.sources)):
        is_link = is_paper[papers] & ~is_paper[works]
        np.maximum.at(
            keys, works[is_link], random_keys[is_link] | papers[is_link].astype(np.uint64)
        )
    return np.unique_inverse(keys.astype(np.uint32)).inverse_indices.astype(np.int32)
