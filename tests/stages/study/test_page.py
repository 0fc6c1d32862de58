"""The conditions for writing study.html, and its charts."""

import re
from xml.etree import ElementTree

import pytest

from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from tests.stages.study.corpora import make_random_corpus
from tests.support import create_table, derive_tables, fetch_all

SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"first_year": 2010}, "on years (2) were removed by the settings first_year and"),
        ({"excluded_journals": ["a"], "last_year": 2000}, "on journals (1) were removed by"),
        ({"min_references": 99}, "references (2) were removed by the setting min_references = 99"),
        ({}, "scores (1) were removed by the setting min_related_scores = 10"),
        ({"study": False}, "the setting study is false"),
        ({"min_related_scores": 0}, "every model was skipped: no links"),
    ],
)
def test_the_skip_reason_names_the_filter_that_emptied_the_corpus(warehouse, settings, expected):
    warehouse.db.execute("""
        CREATE TABLE documents (doc_id, year, journal, issns) AS
        VALUES (1, 2000, 'A', ['1']), (2, 2001, 'B', ['2']);
        CREATE TABLE selected_documents AS SELECT doc_id FROM documents;
        CREATE TABLE reference_counts AS SELECT 1 AS doc_id, 20 AS reference_count;
        CREATE TABLE related_score_counts (doc_id INT, score_count INT);
        CREATE TABLE skipped_models AS SELECT 'no links' AS reason;
        CREATE TABLE relative_accuracy (model TEXT);
    """)
    store_settings(warehouse, settings)
    derive_tables(warehouse, "screening", "corpus_candidates", "corpus", "corpus_funnel")
    assert expected in warehouse.fetch_row("reports/study/skip_reason")["reason"]


def test_skipping_the_study_leaves_the_map_unchanged(warehouse):
    make_random_corpus(1).load_into(warehouse, topic_map=True, map_model="dc_ra")
    maps = []
    for is_enabled in (True, False):
        store_settings(warehouse, {"study": is_enabled})
        build_tables(warehouse, ["map_memberships", "runs", "corpus_funnel"])
        maps.append(fetch_all(warehouse, "FROM map_memberships ORDER BY ALL"))
        assert bool(fetch_all(warehouse, "FROM runs")) == is_enabled
    assert maps[0] == maps[1] != []
    steps = fetch_all(warehouse, "SELECT step FROM corpus_funnel WHERE lost_count > 0")
    assert steps == [("study",)]


def test_lines_coincide_only_if_they_are_close_along_their_whole_length(warehouse):
    lines = {
        "base": [(1, 0), (100, 100)],
        "near": [(1, 2), (10, 52), (100, 100)],
        "bent": [(1, 0), (10, 60), (100, 100)],
        "half": [(1, 0), (10, 50)],
    }
    models = [(name, name, position) for position, name in enumerate(lines, 1)]
    points = [("herfindahl", name, *point) for name, line in lines.items() for point in line]
    create_table(warehouse, "models", "model TEXT, label TEXT, position INT", models)
    columns = "metric TEXT, model TEXT, granularity DOUBLE, score DOUBLE"
    create_table(warehouse, "accuracy_points", columns, points)
    warehouse.db.execute("""
        CREATE TABLE weight_histogram (model TEXT, weight DOUBLE, pair_fraction DOUBLE);
        CREATE TABLE cluster_sizes (run_id INT, level INT, cluster INT, size INT);
        CREATE TABLE skipped_models (model TEXT);
    """)
    assert warehouse.fetch_rows("reports/study/coinciding_lines") == [
        {"chart": "herfindahl", "label": "base", "other_labels": ["near"]}
    ]


@pytest.fixture
def one_seed_page(built_warehouse):
    path = built_warehouse.with_name("topics-reports") / "study.html"
    return path.read_text(encoding="utf-8")


def test_each_chart_is_an_svg_document_that_names_its_lines(one_seed_page):
    sources = re.findall(r"<svg.*?</svg>", one_seed_page, re.DOTALL)
    charts = {root.get("id"): root for root in map(ElementTree.fromstring, sources)}
    assert {"weights", "sizes", "ra_fraction", "dominance"} <= charts.keys()
    texts = {element.text for element in charts["sizes"].iter(f"{SVG_NAMESPACE}text")}
    assert {"DC", "RA", "DC+RA", "Atlas"} <= texts
    assert not [element for root in charts.values() for element in root.iterfind(".//*[@class]")]


def test_a_page_with_one_seed_makes_no_claim_about_seeds(one_seed_page):
    text = " ".join(one_seed_page.split())
    assert "so a ▲ or ▼ can be chance" in text
    assert not re.search("larger than the noise|Too few[^.]*held-out|under another seed", text)


def test_the_word_paper_never_denotes_the_original_study(one_seed_page):
    assert not re.search(r"\bthe\s+paper\b", one_seed_page, re.IGNORECASE)
