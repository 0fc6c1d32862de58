import numpy as np
import pyarrow as pa
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import pdist, squareform

from pipeline.stages.topics.layout import assign_colors
from pipeline.stages.topics.paper_layout import embed_in_discs
from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import create_table, derive_tables, fetch_all

GROUP_COUNT, TOPICS_PER_GROUP = 6, 8


@pytest.fixture
def layout_warehouse(warehouse):
    """Six groups of eight topics. Topics are linked in their group, and groups in a chain."""
    sizes = sorted(
        np.random.default_rng(1).integers(2, 30, GROUP_COUNT * TOPICS_PER_GROUP), reverse=True
    )
    records = [
        paper
        for index, size in enumerate(sizes)
        for paper in make_papers(
            size, (index + 1, index % GROUP_COUNT + 1), title=f"Subject{'x' * index}"
        )
    ]
    first_doc_ids = (np.cumsum([0, *sizes[:-1]]) + 1).tolist()
    edges = [
        (a, b, 1, 0, 1) for a, b in zip(first_doc_ids, first_doc_ids[GROUP_COUNT:], strict=False)
    ]
    edges += [
        (first_doc_ids[index], first_doc_ids[index + 1], 1, 0, 1)
        for index in range(GROUP_COUNT - 1)
    ]
    create_map_inputs(warehouse, records, map_edges=edges)
    build_topics(warehouse, "topic_positions")
    return warehouse


def fetch_circles(warehouse, level):
    query = f"""
        SELECT x, y, radius, size, area_id FROM topic_positions JOIN topic_tree USING (topic_id)
        WHERE level = {level} ORDER BY topic_id
    """
    return np.array(fetch_all(warehouse, query))


def test_circles_fill_the_frame_by_size_without_overlap(layout_warehouse):
    x, y, radius, size, _ = fetch_circles(layout_warehouse, 1).T
    assert (pdist(np.c_[x, y]) >= pdist(radius[:, None], lambda a, b: (a + b)[0])).all()
    assert (np.c_[x - radius, y - radius, 1000 - x - radius, 640 - y - radius] > 0).all()
    assert radius**2 / size == pytest.approx(radius[0] ** 2 / size[0], rel=0.01)
    assert np.pi * (radius**2).sum() > 0.2 * 1000 * 640


def test_related_topics_are_closer_than_unrelated_topics(layout_warehouse):
    topics = fetch_circles(layout_warehouse, 1)
    distances, is_same_group = pdist(topics[:, :2]), pdist(topics[:, 4:]) == 0
    assert distances[is_same_group].mean() < 0.5 * distances[~is_same_group].mean()
    groups = squareform(pdist(fetch_circles(layout_warehouse, 2)[:, :2]))
    assert np.diag(groups, 1).mean() < 0.8 * groups[np.triu_indices(GROUP_COUNT, 2)].mean()
    assert fetch_all(layout_warehouse, "SELECT count(DISTINCT colour) FROM topic_colours") == [
        (GROUP_COUNT,)
    ]


def test_adjacent_groups_differ_in_color_when_the_palette_repeats():
    # An 8 × 8 grid of touching circles, each its own group, in random order.
    points = np.random.default_rng(1).permutation(np.indices((8, 8)).reshape(2, -1).T)
    circles = {"group_id": range(64), "x": points[:, 0], "y": points[:, 1], "radius": [0.5] * 64}
    colors = assign_colors(pa.table(circles))["colour"].to_numpy()
    assert set(colors) == set(range(12))
    assert pdist(points)[pdist(colors[:, None]) == 0].min() >= 2


def test_linked_papers_are_close_and_all_lie_in_their_disc():
    # Two groups of four cliques of 15 nodes, and a group of one node without edges.
    cliques, groups = np.arange(121) // 15, np.arange(121) // 60
    weights = csr_array((cliques[:, None] == cliques) - np.eye(121))
    points = embed_in_discs(weights, groups, np.random.default_rng(1))
    assert np.hypot(*points.T).max() < 1
    assert points[120] == pytest.approx([0, 0], abs=1e-9)
    distances, is_linked = pdist(points[:60]), pdist(cliques[:60, None]) == 0
    assert distances[is_linked].mean() < 0.5 * distances[~is_linked].mean()
    assert distances.min() > 0.005


@pytest.mark.parametrize(
    ("theme_sizes", "area_sizes", "expected_level"),
    [((4, 3, 3), (5, 5), 3), ((4, 3, 3), (7, 3), 2), ((7, 3), (10,), 2), ((9, 1), (10,), 1)],
)
def test_colors_follow_the_highest_level_that_divides_the_papers(
    warehouse, theme_sizes, area_sizes, expected_level
):
    levels = enumerate([(1,) * 10, theme_sizes, area_sizes], 1)
    rows = [(level, size) for level, sizes in levels for size in sizes]
    create_table(warehouse, "topic_tree", "level INTEGER, size INTEGER", rows)
    derive_tables(warehouse, "topic_levels")
    query = "SELECT level FROM topic_levels WHERE is_overview"
    assert fetch_all(warehouse, query) == [(expected_level,)]
