"""Compute the topics' circles and colors, level by level from the top."""

import random

import igraph
import numpy as np
import pyarrow as pa
from scipy.spatial import KDTree

from ...common.igraph_random import use_generator
from ...engine.job import Job
from .force_layout import HEIGHT, WIDTH, CircleGraph, FloatArray, fit_to_frame, run_force_layout

QUERIES = "topics/queries/layout"
PALETTE_SIZE = 12  # As in templates/topics/palette.j2.
NEIGHBOR_COUNT = 40
# Lower levels cannot correct a poor top-level layout, so it is the best of several starts.
START_COUNT = 4
MAX_MULTISTART_TOPICS = 100


def compute_layout(job: Job) -> None:
    warehouse = job.warehouse
    rng = np.random.default_rng(warehouse.settings["seed"])
    parent_layout: tuple[int, FloatArray] | None = None
    for level in warehouse.fetch_rows(f"{QUERIES}/levels"):
        topics = warehouse.fetch_arrow(f"{QUERIES}/level_topics", **level)
        links = warehouse.fetch_arrow(f"{QUERIES}/level_links", **level)
        topic_ids = topics["topic_id"].to_numpy()
        graph = CircleGraph.from_tables(topics, links)
        if parent_layout:
            first_parent_id, parent_points = parent_layout
            centers = parent_points[graph.parent_ids - first_parent_id]
            points = run_force_layout(graph, centers + rng.normal(0, 3, centers.shape))
        else:
            with use_generator(random.Random(warehouse.settings["seed"])):
                points = _compute_top_layout(graph, rng)
        parent_layout = topic_ids[0], points
        frame_points, radii = fit_to_frame(points, graph.radii)
        x, y = frame_points.T
        positions = pa.table({"topic_id": topic_ids, "x": x, "y": y, "radius": radii})
        warehouse.insert_arrow("topic_positions", positions)
    circles = warehouse.fetch_arrow(f"{QUERIES}/circle_groups")
    if circles.num_rows:
        warehouse.insert_arrow("topic_colours", assign_colors(circles))


def _compute_top_layout(graph: CircleGraph, rng: np.random.Generator) -> FloatArray:
    start_count = START_COUNT if len(graph.radii) <= MAX_MULTISTART_TOPICS else 1
    layouts = (run_force_layout(graph, _initialize_points(graph, rng)) for _ in range(start_count))
    return min(layouts, key=graph.compute_layout_cost)


def _initialize_points(graph: CircleGraph, rng: np.random.Generator) -> FloatArray:
    """Return a Fruchterman-Reingold layout, scaled to the frame and jittered."""
    edges = zip(graph.sources.tolist(), graph.targets.tolist(), strict=True)
    weights = np.sqrt(graph.link_weights / graph.link_weights.max(initial=1e-30)).tolist()
    network = igraph.Graph(len(graph.radii), edges)
    points = np.array(network.layout_fruchterman_reingold(weights=weights or None).coords)
    points = (points - points.mean(axis=0)) / (points.std(axis=0) + 1e-9)
    return points * (WIDTH, HEIGHT) / 4 + rng.normal(0, 1, points.shape)


def assign_colors(circles: pa.Table) -> pa.Table:
    """Greedily give each group an unused color, or else the one whose nearest use is farthest away.

    The distance between two groups is the smallest gap between their circles.
    """
    group_ids, groups = np.unique(circles["group_id"].to_numpy(), return_inverse=True)
    points, radii = np.column_stack([circles["x"], circles["y"]]), circles["radius"].to_numpy()
    ranks = range(1, min(len(points), NEIGHBOR_COUNT) + 1)
    distances, neighbors = KDTree(points).query(points, k=ranks)
    gaps = (distances - radii[:, None] - radii[neighbors]).ravel()
    earlier, later = np.sort([groups.repeat(len(ranks)), groups[neighbors].ravel()], axis=0)
    pairs_by_group = np.split(np.argsort(later), np.cumsum(np.bincount(later))[:-1])
    colors = np.arange(len(group_ids))
    for group in range(PALETTE_SIZE, len(group_ids)):
        pairs = pairs_by_group[group][earlier[pairs_by_group[group]] < group]
        # Among colors with no use nearby, the least used one wins.
        min_gaps = 1e9 - np.bincount(colors[:group])
        np.minimum.at(min_gaps, colors[earlier[pairs]], gaps[pairs])
        colors[group] = min_gaps.argmax()
    return pa.table({"topic_id": group_ids, "colour": colors})
