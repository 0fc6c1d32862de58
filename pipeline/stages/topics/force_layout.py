"""Force-directed layout of circles: links and shared ancestors attract, and overlaps repel."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
lazy from scipy.spatial import KDTree

type FloatArray = NDArray[np.float64]
type IndexArray = NDArray[np.int64]

WIDTH, HEIGHT, MARGIN = 1000, 640, 14
FILL_FRACTION = 0.4  # The total area of one level's circles, as a fraction of the frame.
MAX_RADIUS = 150
ITERATION_COUNT = 80
COLLISION_ITERATION_COUNT = 6
LARGE_CIRCLE_COUNT = 8


@dataclass(frozen=True)
class CircleGraph:
    """The topics of one level, by descending size, and the weighted links between them."""

    radii: FloatArray
    parent_ids: IndexArray
    area_ids: IndexArray
    sources: IndexArray
    targets: IndexArray
    link_weights: FloatArray

    @classmethod
    def from_tables(cls, topics: pa.Table, links: pa.Table) -> Self:
        sizes = topics["size"].to_numpy()
        first_id = topics["topic_id"][0].as_py()
        return cls(
            np.sqrt(sizes / sizes.sum() * FILL_FRACTION * WIDTH * HEIGHT / np.pi),
            topics["parent_id"].to_numpy(),
            topics["area_id"].to_numpy(),
            links["topic_id"].to_numpy() - first_id,
            links["other_id"].to_numpy() - first_id,
            links["similarity"].to_numpy() ** 2,
        )

    def compute_layout_cost(self, points: FloatArray) -> float:
        """Return the weighted sum of link lengths."""
        lengths = np.hypot(*(points[self.targets] - points[self.sources]).T)
        return float((self.link_weights * lengths).sum())


def run_force_layout(graph: CircleGraph, initial_points: FloatArray) -> FloatArray:
    """Anneal the attraction to zero, so that the last iterations only resolve collisions."""
    points = initial_points.copy()
    count = len(points)
    degrees = np.bincount(graph.sources, graph.link_weights, count)[:, None] + 1e-12
    masses = graph.radii**2
    # Compression at the center grows with the number of circles, so gravity decreases with it.
    gravity = 0.4 / np.sqrt(count + 30)
    for temperature in np.linspace(1, -0.2, ITERATION_COUNT).clip(0) ** 2:
        link_vectors = points[graph.targets] - points[graph.sources]
        forces = _sum_by_index(graph.sources, link_vectors * graph.link_weights[:, None], count)
        points += 0.1 * temperature * forces / degrees
        for group_ids, attraction in ((graph.parent_ids, 0.2), (graph.area_ids, 2.5 * gravity)):
            group_masses = np.bincount(group_ids, masses)[group_ids, None]
            moments = _sum_by_index(group_ids, points * masses[:, None], 0)[group_ids]
            points += attraction * np.sqrt(temperature) * (moments / group_masses - points)
        points -= masses @ points / masses.sum()
        points *= 1 - 0.8 * gravity * temperature**0.5
        points *= _compute_aspect_scale(points, masses) ** (0.15 if temperature else 0)
        _resolve_collisions(graph, points)
    return points


def fit_to_frame(points: FloatArray, radii: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Center and scale the circles. If any two overlap, shrink all radii by the same factor."""
    left, right = _find_candidate_pairs(points, radii, 0)
    separations = np.hypot(*(points[left] - points[right]).T) / (radii[left] + radii[right])
    radii = radii * separations.min(initial=1)
    low, high = (points - radii[:, None]).min(axis=0), (points + radii[:, None]).max(axis=0)
    frame = np.array([WIDTH, HEIGHT])
    scale = min(*((frame - 2 * MARGIN) / (high - low)), MAX_RADIUS / radii.max())
    frame_points = (points - (low + high) / 2) * scale + frame / 2
    return frame_points.round(2), (radii * scale * 0.98).round(2)


def _compute_aspect_scale(points: FloatArray, masses: FloatArray) -> FloatArray:
    """Return the scale of each axis that would give `points` the frame's aspect ratio."""
    spread = np.sqrt(masses @ points**2 / masses.sum() + masses.mean() / 4) / (WIDTH, HEIGHT)
    return np.sqrt(spread.prod()) / spread


def _resolve_collisions(graph: CircleGraph, points: FloatArray) -> None:
    """Separate `points` in place. Wider gaps between parents and areas make the groups visible."""
    radii, count = graph.radii, len(points)
    gap_scale = min(float(np.sqrt((radii**2).mean())), 22)
    left, right = _find_candidate_pairs(points, radii, 1.6 * gap_scale)
    gaps = gap_scale * (
        0.14
        + 0.75 * (graph.parent_ids[left] != graph.parent_ids[right])
        + 0.6 * (graph.area_ids[left] != graph.area_ids[right])
    )
    min_distances = radii[left] + radii[right] + gaps
    is_near = np.hypot(*(points[left] - points[right]).T) < min_distances + gap_scale
    left, right, min_distances = left[is_near], right[is_near], min_distances[is_near]
    for _ in range(COLLISION_ITERATION_COUNT):
        offsets = points[left] - points[right]
        overlaps = (min_distances / (np.hypot(*offsets.T) + 1e-9) - 1).clip(0)
        shifts = offsets * 0.4 * overlaps[:, None]
        points += _sum_by_index(left, shifts, count) - _sum_by_index(right, shifts, count)


def _find_candidate_pairs(
    points: FloatArray, radii: FloatArray, max_gap: float
) -> tuple[IndexArray, IndexArray]:
    """Return the indices of a superset of the circle pairs that are at most `max_gap` apart.

    The largest circles are paired with all others, so that they do not widen the search radius.
    """
    large_count = min(len(points), LARGE_CIRCLE_COUNT)
    left, right = np.nonzero(np.arange(large_count)[:, None] < np.arange(len(points)))
    search_radius = 2 * radii[large_count:].max(initial=0) + max_gap
    tree = KDTree(points[large_count:])
    small_pairs = tree.query_pairs(search_radius, output_type="ndarray") + large_count
    return np.concatenate([left, small_pairs[:, 0]]), np.concatenate([right, small_pairs[:, 1]])


def _sum_by_index(indices: IndexArray, vectors: FloatArray, min_length: int) -> FloatArray:
    return np.column_stack([np.bincount(indices, axis, min_length) for axis in vectors.T])
