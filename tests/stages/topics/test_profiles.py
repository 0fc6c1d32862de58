import pytest

from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import fetch_all


@pytest.fixture
def map_warehouse(warehouse):
    """Papers 1 to 3 and 4 to 5 are two topics of one area; paper 6 has no topic."""
    common_columns = {"journal": "Kiln", "mesh": ["Humans", "Clay"]}
    create_map_inputs(
        warehouse,
        make_papers(
            1, (1, 1), authors=["Ng", "Ng", "Oz"], relative_citation_ratio=1.0, **common_columns
        )
        + make_papers(
            1,
            (1, 1),
            authors=["Ng"],
            relative_citation_ratio=4.0,
            citation_count=9,
            **common_columns,
        )
        + make_papers(1, (1, 1), is_review=True, journal="Loom")
        + make_papers(2, (2, 1), authors=["Oz"], journal="Loom")
        + make_papers(1, ()),
        map_edges=[(1, 2, 2, 2, 0), (2, 3, 1, 0.5, 0.5), (3, 4, 2, 0, 2), (4, 5, 1, 0, 1)],
        citations=[(3, 1), (4, 1), (1, 2), (1, 99)],
        grant_links=[("a", 1), ("b", 1), ("a", 2)],
        grants=[("a", "NIH"), ("b", "NIH")],
        document_fields=[(n, "Physics", "best", n // 3 + 1) for n in (1, 2, 3)]
        + [(3, "Physics", "vote", 1)],
    )
    build_topics(warehouse)
    return warehouse


def test_topics_nest_and_every_paper_has_a_topic_or_a_reason(map_warehouse):
    assert fetch_all(map_warehouse, "SELECT topic_id, level, parent_id, size FROM topics") == [
        (1, 1, 3, 3),
        (2, 1, 3, 2),
        (3, 2, None, 5),
    ]
    assert fetch_all(map_warehouse, "FROM document_topics WHERE doc_id > 4 ORDER BY doc_id") == [
        (5, 2, None),
        (6, None, "no link"),
    ]


def test_cohesion_counts_internal_edges_at_both_endpoints(map_warehouse):
    query = "SELECT cohesion, citation_fraction, held_by FROM topic_profiles ORDER BY topic_id"
    assert fetch_all(map_warehouse, query) == [
        (6 / 8, 2.5 / 3, "citations"),
        (2 / 4, 0, "text"),
        (1, 2.5 / 6, "both"),
    ]
    assert fetch_all(
        map_warehouse, "SELECT other_id, similarity FROM topic_links WHERE topic_id = 1"
    ) == [(2, pytest.approx(2 / (8 * 4) ** 0.5))]


def test_a_value_counts_once_per_paper_and_sums_across_levels(map_warehouse):
    def fetch_top_values(table, topic_id):
        query = f"SELECT #3, paper_count FROM {table} WHERE topic_id = {topic_id} ORDER BY position"
        return fetch_all(map_warehouse, query)

    assert fetch_top_values("topic_authors", 1) == [("Ng", 2)]
    assert fetch_top_values("topic_authors", 3) == [("Oz", 3), ("Ng", 2)]
    assert fetch_top_values("topic_journals", 3) == [("Loom", 3), ("Kiln", 2)]
    assert fetch_top_values("topic_funders", 1) == [("NIH", 2)]
    assert fetch_top_values("topic_fields", 1) == [("Physics", 2)]
    assert fetch_top_values("topic_mesh", 1) == [("Clay", 2)]


def test_representative_papers_and_citation_statistics_match_worked_values(map_warehouse):
    query = """
        SELECT role, list(doc_id ORDER BY position) FROM topic_papers
        WHERE topic_id = 1 GROUP BY role
    """
    assert dict(fetch_all(map_warehouse, query)) == {
        "central": [2, 3, 1],
        "cited": [2, 1],
        "review": [3],
    }
    assert fetch_all(
        map_warehouse,
        "SELECT mean_citations, median_rcr, funded_count FROM topic_profiles WHERE topic_id = 1",
    ) == [(11 / 3, 2.5, 2)]
