"""Position each paper in the unit disc of its topic, near the papers that it is linked to.

Diffusion along the edges inside a topic converges to its spectral layout, which concentrates most
papers in a few points. So diffusion alternates with spreading the papers evenly by rank. All topics
are processed together, in a fixed number of passes over the edges.
"""

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from ...engine.job import Job
from .force_layout import FloatArray, IndexArray

QUERIES = "topics/queries/paper_layout"
DIFFUSION_STEP_COUNTS = (20, 10, 6, 4, 3, 2)  # One round each.
FINAL_DIFFUSION_FRACTION = 0.7  # Makes groups of linked papers visible as denser regions.
MAX_RADIUS = 0.94


def compute_paper_layout(job: Job) -> None:
    warehouse = job.warehouse
    papers = warehouse.fetch_arrow(f"{QUERIES}/papers")
    if not papers.num_rows:
        return
    doc_ids = papers["doc_id"].to_numpy()
    edges = warehouse.fetch_arrow(f"{QUERIES}/neighbors")
    sources, targets = (np.searchsorted(doc_ids, edges[name]) for name in ("doc_id", "other_id"))
    weights = csr_array((edges["weight"].to_numpy(), (sources, targets)), (len(doc_ids),) * 2)
    topic_indices = np.unique(papers["topic_id"].to_numpy(), return_inverse=True)[1]
    rng = np.random.default_rng(warehouse.settings["seed"])
    x, y = embed_in_discs(weights + weights.T, topic_indices, rng).T.round(3)
    warehouse.insert_arrow("paper_positions", pa.table({"doc_id": doc_ids, "x": x, "y": y}))


def embed_in_discs(weights: csr_array, groups: IndexArray, rng: np.random.Generator) -> FloatArray:
    """Return one point per node. `weights` is symmetric, and `groups` has dense indices."""
    degrees = weights.sum(axis=1)[:, None]

    def apply_diffusion(points: FloatArray) -> FloatArray:
        means = np.divide(weights @ points, degrees, out=points.copy(), where=degrees > 0)
        return (points + means) / 2

    points = rng.normal(size=(len(groups), 2))
    for step_count in DIFFUSION_STEP_COUNTS:
        for _ in range(step_count):
            points = apply_diffusion(points)
        points = _map_ranks_to_discs(_remove_correlation(points, groups), groups)
    return MAX_RADIUS * (points + FINAL_DIFFUSION_FRACTION * (apply_diffusion(points) - points))


def _remove_correlation(points: FloatArray, groups: IndexArray) -> FloatArray:
    """Without this, both axes of a group would converge to the same eigenvector."""
    sizes = np.bincount(groups)
    x, y = (axis - (np.bincount(groups, axis) / sizes)[groups] for axis in points.T)
    slopes = np.bincount(groups, x * y) / (np.bincount(groups, x * x) + 1e-30)
    return np.column_stack([x, y - slopes[groups] * x])


def _map_ranks_to_discs(points: FloatArray, groups: IndexArray) -> FloatArray:
    """Make each group uniform on the unit disc: in columns by rank of x, and then by rank of y."""
    x_quantiles = _compute_quantiles(points[:, 0], groups)
    column_counts = np.ceil(np.sqrt(np.bincount(groups))).astype(np.int64)
    first_columns = np.cumsum(column_counts) - column_counts
    columns = first_columns[groups] + (x_quantiles * column_counts[groups]).astype(np.int64)
    y_quantiles = _compute_quantiles(points[:, 1], columns)
    # The fraction of the disc's area to the left of each x.
    grid = np.linspace(-1, 1, 201)
    area_fractions = 0.5 + (grid * np.sqrt(1 - grid**2) + np.arcsin(grid)) / np.pi
    x = np.interp(x_quantiles, area_fractions, grid)
    return np.column_stack([x, (2 * y_quantiles - 1) * np.sqrt(1 - x**2)])


def _compute_quantiles(values: FloatArray, groups: IndexArray) -> FloatArray:
    """Return (rank + 0.5) / size of each value within its group."""
    sizes = np.bincount(groups)
    ranks = np.empty(len(values))
    ranks[np.lexsort((values, groups))] = np.arange(len(values))
    return (ranks - (np.cumsum(sizes) - sizes)[groups] + 0.5) / sizes[groups]
