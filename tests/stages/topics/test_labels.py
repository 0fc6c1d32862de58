import pytest

from pipeline.engine.sql_files import get_sql_file
from tests.stages.topics.maps import (
    build_topics,
    create_map_inputs,
    make_papers,
    make_titled_papers,
)
from tests.support import fetch_all


def build_labels(warehouse, records):
    create_map_inputs(warehouse, records)
    build_topics(warehouse, "topic_labels")
    return [
        label
        for (label,) in fetch_all(warehouse, "SELECT label FROM topic_labels ORDER BY topic_id")
    ]


@pytest.mark.parametrize(
    ("left", "right", "is_same"),
    [
        ("Black Holes", "black-hole", True),
        ("Palaeolithic", "paleolithic", True),
        ("analyses", "analysis", True),
        ("viruses", "virus", True),
        ("tumours", "Tumor", True),
        ("therapies", "therapy", True),
        ("non-commutative", "noncommutative", True),
        ("Crohn's diseases", "Crohn disease", True),
        ("rats", "rates", False),
    ],
)
def test_variants_of_a_phrase_normalize_to_one_key(warehouse, left, right, is_same):
    for macro in get_sql_file("topics/tables/labels/paper_phrases").macros:
        warehouse.db.execute(macro.text)
    query = "SELECT normalize_phrase(?) = normalize_phrase(?)"
    assert warehouse.db.execute(query, [left, right]).fetchall() == [(is_same,)]


def test_a_phrase_score_matches_a_worked_value(warehouse):
    build_labels(
        warehouse,
        make_papers(3, (1,), title="Amber")
        + make_papers(2, (1,), title="Jet", abstract="It is amber.")
        + make_papers(3, (1,), title="Jet")
        + make_papers(1, (2,), title="Amber")
        + make_papers(7, (2,), title="Flint"),
    )
    # Three titles and two abstracts count 4, of 8 papers in the topic and of 5 in the map.
    query = "SELECT score, coverage FROM topic_phrases WHERE topic_id = 1 AND phrase = 'amber'"
    assert fetch_all(warehouse, query) == [pytest.approx((4 / 8 * (4 / 5) ** 0.25, 5 / 8))]


def test_a_further_phrase_covers_the_papers_that_the_first_does_not(warehouse):
    records = (
        make_papers(4, (1,), title="Amber from Denmark")
        + make_papers(2, (1,), title="Amber")
        + make_papers(3, (1,), title="Jet")
    )
    assert build_labels(warehouse, records) == ["Amber, Jet & Denmark"]


def test_a_label_has_no_fragment_and_no_plural_duplicate(warehouse):
    records = make_titled_papers(
        (1,), *["On black holes"] * 3, *["The black hole"] * 2, "A hole", "Black"
    )
    assert build_labels(warehouse, records) == ["Black holes"]


def test_a_word_that_never_ends_a_title_segment_is_not_a_label(warehouse):
    records = make_titled_papers(
        (1,), "Thermal glass", "Thermal kilns", "Thermal glass", "Thermal ovens"
    )
    assert build_labels(warehouse, records) == ["Thermal glass"]


def test_a_theme_that_is_most_of_its_area_is_named_after_most_of_its_papers(warehouse):
    records = (
        make_papers(20, (1, 1), title="Borderline personality disorder")
        + make_papers(3, (1, 1), title="Trauma")
        + make_papers(4, (2, 1), title="Borderline personality disorder and suicide")
        + make_papers(30, (3, 2), title="Gout")
    )
    labels = build_labels(warehouse, records)
    assert labels[0].startswith("Borderline personality disorder")
    assert labels[3].startswith("Borderline personality disorder")
    assert len(set(labels)) == len(labels)


def test_the_words_of_the_query_are_in_no_label(warehouse):
    records = [
        *make_papers(4, (1,), title="Obsidian in Peru", keywords=["obsidian analysis"]),
        *make_papers(4, (2,), title="Obsidian in Kenya"),
        *make_papers(4, (3,), title="Obsidian in Japan"),
    ]
    assert build_labels(warehouse, records) == ["Peru", "Kenya", "Japan"]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"title": "Quality of life at https://doi.org/10.1/x"}, "Quality of life"),
        ({"title": "Type 2 diabetes: risk"}, "Type 2 diabetes"),
        ({"title": "Posttraumatic stress disorder (PTSD)"}, "Posttraumatic stress disorder"),
        ({"title": "Cancer", "mesh": ["Neoplasms"]}, "Cancer"),
        ({"abstract": "We investigated peat."}, "Peat"),
        ({"title": "Clinical outcomes"}, "Clinical outcomes"),
        ({"title": "Comment, and reply"}, "Comment and reply"),
        ({"title": "基于深度学习的对称性研究"}, "对称性 & 深度学习"),
        ({"title": "乳がんにおけるMRIの検討"}, "MRI & 乳がん"),
        ({"title": "リチウムイオン電池について"}, "リチウムイオン電池"),
    ],
)
def test_the_label_of_identical_papers(warehouse, record, expected):
    [label] = build_labels(warehouse, make_papers(2, (1,), **record))
    assert sorted(label.split(" & ")) == expected.split(" & ")


def test_labels_stay_unique_when_topics_share_their_words_or_have_none(warehouse):
    records = (
        make_papers(3, (1,), title="Amber")
        + make_papers(2, (2,), title="Amber")
        + make_papers(2, (3,))
    )
    assert build_labels(warehouse, records) == ["Amber", "Amber (2)", "Topic 3"]


def test_case_comes_from_abstracts_and_headings_are_uninverted(warehouse):
    records = make_papers(
        2, (1,), title="MRNA DECAY", abstract="We measured mRNA decay."
    ) + make_papers(2, (2,), mesh=["Humans", "Carcinoma, Squamous Cell"])
    assert build_labels(warehouse, records) == ["mRNA decay", "Squamous Cell Carcinoma"]


def test_an_excluded_term_is_removed_from_labels_in_every_variant(warehouse):
    records = make_papers(3, (1,), title="Amber beads from Denmark")
    assert build_labels(warehouse, records) == ["Amber beads & Denmark"]
    warehouse.db.execute("INSERT INTO excluded_terms VALUES ('BEAD')")
    assert build_labels(warehouse, records) == ["Denmark"]


def test_an_excluded_term_applies_to_chinese_and_to_a_title_used_as_a_label(warehouse):
    warehouse.db.execute("INSERT INTO excluded_terms VALUES ('苔藓'), ('reply')")
    records = make_papers(3, (1,), title="苔藓与屋顶") + make_papers(2, (2,), title="Reply")
    assert build_labels(warehouse, records) == ["屋顶", "Topic 2"]


def test_sample_weights_sum_to_the_size_of_the_topic(warehouse):
    create_map_inputs(warehouse, make_papers(2500, (1,)))
    build_topics(warehouse, "label_sample")
    query = """
        SELECT count(*), sum(title_weight), countif(abstract_weight > 0), sum(abstract_weight)
        FROM label_sample
    """
    assert fetch_all(warehouse, query) == [(2500, 2500, 2000, 2500)]


def test_central_papers_are_distinct_research_papers(warehouse):
    long_title = "The provenance of amber beads from graves in Jutland"
    records = [
        {"title": "Amber fraud", "is_retracted": True},
        {"title": "Amber matters", "document_type": "editorial"},
        {"title": "Amber: a review", "document_type": "review", "is_review": True},
        {"title": long_title, "document_type": "article"},
        {"title": long_title.upper() + "."},
        {"title": long_title + ": an update"},
        {"title": "Amber routes"},
    ]
    # Centrality and citations fall with doc_id.
    create_map_inputs(
        warehouse,
        [
            record | {"clusters": (1,), "citation_count": 10 - index}
            for index, record in enumerate(records)
        ],
        map_edges=[(doc_id, doc_id + 1, 1, 0, 0.1**doc_id) for doc_id in range(1, 7)],
    )
    build_topics(warehouse, "topic_papers")
    query = "SELECT role, list(doc_id ORDER BY position) FROM topic_papers GROUP BY role"
    assert dict(fetch_all(warehouse, query)) == {
        "central": [4, 7, 3],
        "cited": [2, 3, 4, 6, 7],
        "review": [3],
    }
