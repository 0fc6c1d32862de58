"""Search for the CPM resolution that gives a target granularity or cluster count."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pyarrow as pa

from ...engine.in_memory import connect_in_memory
from ...engine.sql_files import get_sql_file
from .leiden import ArrayGraph, LeidenOptions

DEFAULT_TOLERANCE = 0.05
RELAXED_TOLERANCE = 0.12
MAX_ATTEMPTS = 12
# The search stops after this many consecutive attempts with the same value.
PLATEAU_LENGTH = 4
# Measured on real and generated graphs: resolution × cluster size is about TYPICAL_DENSITY times
# the edge weight per node, and granularity is proportional to resolution ** TYPICAL_EXPONENT.
TYPICAL_DENSITY = 0.12
TYPICAL_EXPONENT = 0.8
_ACTUAL_VALUE_QUERY = "clustering/queries/search/actual_value"


@dataclass(frozen=True)
class Target:
    """A granularity, or a count of the clusters whose node weight is at least `min_size`."""

    kind: Literal["granularity", "count"]
    value: float
    min_size: int = 1
    tolerance: float = DEFAULT_TOLERANCE

    def compute_error(self, actual_value: float) -> float:
        return abs(actual_value / self.value - 1)

    def is_within_tolerance(self, actual_value: float) -> bool:
        return self.compute_error(actual_value) <= self.tolerance

    def relax_tolerance(self) -> Target:
        return replace(self, tolerance=max(RELAXED_TOLERANCE, self.tolerance))

    def scale_to_sample(self, sample_fraction: float) -> Target:
        return replace(self, value=self.value * sample_fraction) if self.kind == "count" else self

    def estimate_cluster_size(self, paper_count: int) -> float:
        """The expected number of papers in the cluster of a random paper."""
        return 2 * paper_count / self.value if self.kind == "count" else 1 / self.value

    def extrapolate_resolution(self, resolution: float, actual_value: float) -> float:
        """The next resolution to evaluate while the target is not yet bracketed."""
        factor = (self.value / max(actual_value, self.value / 100)) ** (1 / TYPICAL_EXPONENT)
        # The count rises and then falls with resolution. A large step could pass its maximum.
        return resolution * min(max(factor, 1 / 8), 2 if self.kind == "count" else 8)

    def measure_actual_value(self, assignments: pa.Table) -> float:
        """`assignments` has the columns cluster_id, node_weight and paper_count, a row per node."""
        query = get_sql_file(_ACTUAL_VALUE_QUERY)
        # Worker processes cannot open the warehouse.
        db = connect_in_memory(query.macros)
        db.register("assignments", assignments)
        db.execute("SET VARIABLE target_kind = ?", [self.kind])
        db.execute("SET VARIABLE min_size = ?", [self.min_size])
        [(actual_value,)] = db.execute(query.text).fetchall()
        db.unregister("assignments")
        return actual_value


@dataclass(frozen=True)
class Clustering[Assignments]:
    """The result at one resolution: cluster ids by node index, or rows of node_id, cluster_id."""

    resolution: float
    actual_value: float
    assignments: Assignments


def estimate_resolution(graph: ArrayGraph, target: Target) -> float:
    paper_count = max(int(graph.paper_counts.sum()), 1)
    node_weight = max(int(graph.node_weights.sum()), 1)
    cluster_weight = target.estimate_cluster_size(paper_count) * node_weight / paper_count
    resolution = TYPICAL_DENSITY * (graph.total_edge_weight or 1) / node_weight / cluster_weight
    return resolution / 2 if target.kind == "count" else resolution


def cluster_to_target(
    graph: ArrayGraph,
    target: Target,
    options: LeidenOptions,
    initial_resolution: float | None = None,
    max_attempts: int = MAX_ATTEMPTS,
) -> Clustering[np.ndarray]:
    """Cluster `graph` at a resolution that reaches `target`.

    Leiden's first iteration is the most expensive. It runs once at `initial_resolution` or, if that
    is None, until it is within the relaxed tolerance. Later attempts repeat the other iterations.
    """

    def measure_clustering(resolution: float, cluster_ids: np.ndarray) -> Clustering[np.ndarray]:
        assignments = pa.table(
            {
                "cluster_id": cluster_ids,
                "node_weight": graph.node_weights,
                "paper_count": graph.paper_counts,
            }
        )
        return Clustering(resolution, target.measure_actual_value(assignments), cluster_ids)

    single_iteration = replace(options, iterations=1)
    full_runs: list[Clustering[np.ndarray]] = []

    def run_first_iteration(resolution: float) -> Clustering[np.ndarray]:
        if full_runs and full_runs[-1].resolution > resolution and not graph.is_small:
            # Merging finer clusters reaches the quality of a new run in a fraction of its time.
            fine_ids = full_runs[-1].assignments
            merged_ids = graph.contract_clusters(fine_ids).run_leiden(resolution, single_iteration)
            return measure_clustering(resolution, merged_ids[fine_ids])
        cluster_ids = graph.run_leiden(resolution, single_iteration)
        full_runs.append(measure_clustering(resolution, cluster_ids))
        return full_runs[-1]

    resolution = initial_resolution or estimate_resolution(graph, target)
    if options.iterations == 1:
        return search_resolution(run_first_iteration, target, resolution, max_attempts)
    first_iteration = search_resolution(
        run_first_iteration,
        target.relax_tolerance(),
        resolution,
        1 if initial_resolution else MAX_ATTEMPTS,
    )

    def run_remaining_iterations(resolution: float) -> Clustering[np.ndarray]:
        remaining = replace(options, iterations=options.iterations - 1)
        cluster_ids = graph.run_leiden(resolution, remaining, first_iteration.assignments)
        return measure_clustering(resolution, cluster_ids)

    return search_resolution(
        run_remaining_iterations, target, first_iteration.resolution, max_attempts
    )


def search_resolution[Assignments](
    evaluate_resolution: Callable[[float], Clustering[Assignments]],
    target: Target,
    resolution: float,
    max_attempts: int,
) -> Clustering[Assignments]:
    """Return the first attempt within the tolerance of `target`, or else the closest attempt."""
    attempts: list[Clustering[Assignments]] = []
    lower_bound = upper_bound = None
    while len(attempts) < max_attempts:
        attempts.append(latest := evaluate_resolution(resolution))
        if target.is_within_tolerance(latest.actual_value):
            break
        if latest.actual_value < target.value:
            lower_bound = latest
        else:
            upper_bound = latest
        recent_values = [attempt.actual_value for attempt in attempts[-PLATEAU_LENGTH:]]
        if lower_bound and upper_bound:
            if upper_bound.resolution < 1.01 * lower_bound.resolution:
                break  # The value is discontinuous at the target.
            resolution = _interpolate_resolution(lower_bound, upper_bound, target.value)
        elif recent_values == [latest.actual_value] * PLATEAU_LENGTH:
            break
        else:
            resolution = target.extrapolate_resolution(resolution, latest.actual_value)
    return min(attempts, key=lambda attempt: target.compute_error(attempt.actual_value))


def _interpolate_resolution(
    lower_bound: Clustering, upper_bound: Clustering, target_value: float
) -> float:
    """Interpolate on log-log scales, clamped so that the bracket always narrows."""
    lower_value = max(lower_bound.actual_value, target_value / 100)
    fraction = math.log(target_value / lower_value) / math.log(
        upper_bound.actual_value / lower_value
    )
    resolution_ratio = upper_bound.resolution / lower_bound.resolution
    return lower_bound.resolution * resolution_ratio ** min(max(fraction, 0.15), 0.85)
