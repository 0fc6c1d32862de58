import json
import math
import re
from html import unescape

import pytest

from pipeline.engine.setting_overrides import store_settings
from tests.reports.pages import decode_embedded_data
from tests.stages.topics.maps import (
    build_topics,
    create_map_inputs,
    make_papers,
    render_topics_page,
)
from tests.support import create_table, fetch_all


def render_page(warehouse, records, **rows):
    create_map_inputs(warehouse, records, **rows)
    build_topics(warehouse)
    return render_topics_page(warehouse, warehouse.temporary_directory / "topics.html")


def extract_findings(page):
    items = re.search(r'(?s)<ol class="findings">(.*?)</ol>', page)[1].split("<li>")[1:]
    return [" ".join(unescape(re.sub("<.*?>", "", item)).split()) for item in items]


@pytest.fixture
def two_topics():
    return (
        make_papers(10, (1,), title="Amber", year=2000, pmid=77)
        + make_papers(60, (1,), title="Amber", year=2001, pmid=77)
        + make_papers(40, (2,), title="Flint", year=2000, doi="10.1000/a<b>#c")
        + make_papers(20, (2,), title="Flint", year=2001, doi="10.1000/a<b>#c")
        + make_papers(1, (), title="Outlier")
    )


def test_the_findings_state_their_counts(warehouse, two_topics):
    assert extract_findings(render_page(warehouse, two_topics)) == [
        "The papers form 2 topics, typically of 60 papers.",
        "The largest topic is Amber (70 papers); next is Flint (60).",
        "1 topic gained share between 2000 and 2001. "
        "The clearest rise is in Amber, from 20.0% to 75.0% of all papers (10 to 60).",
        "1 topic lost share. "
        "The clearest fall is in Flint, from 80.0% to 25.0% of all papers (40 to 20).",
        "130 of the 131 papers could be assigned to a topic.",
    ]


def test_papers_are_linked_and_unassigned_papers_are_listed(warehouse, two_topics):
    page = render_page(warehouse, two_topics)
    assert 'href="https://pubmed.ncbi.nlm.nih.gov/77/"' in page
    assert 'href="https://doi.org/10.1000/a%3Cb%3E%23c"' in page
    assert "1 paper without a topic: no link" in page
    assert "<li>Outlier</li>" in page


def test_a_hidden_topic_is_counted_but_never_named(warehouse, two_topics):
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K1', NULL, true)")
    page = render_page(warehouse, two_topics, map_edges=[(1, 100, 1, 0, 1)])
    assert "Amber" not in page
    assert "1 topic with 70 papers" in page
    [atlas], [papers] = (decode_embedded_data(page, name) for name in ("atlas-data", "paper-data"))
    assert "Amber" not in str(atlas)
    assert sorted(papers["title"]) == ["Flint"] * 60 + ["Outlier"]
    assert atlas["paper_count"] == 61


def test_hiding_every_area_hides_their_descendants(warehouse):
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K3', NULL, true), ('K4', NULL, true)")
    page = render_page(
        warehouse, make_papers(2, (1, 1), title="Amber") + make_papers(2, (2, 2), title="Flint")
    )
    assert "Amber" not in page
    assert "2 topics with 4 papers" in page


def test_a_single_topic_without_metadata_or_embedded_papers_has_a_page(warehouse):
    store_settings(warehouse, {"page_papers": False})
    page = render_page(warehouse, make_papers(2, (1,)))
    assert decode_embedded_data(page, "paper-data") == []
    findings = extract_findings(page)
    assert findings[0] == "The papers form 1 topic."
    assert findings[2].startswith("Growth cannot be measured")


def test_an_empty_map_has_a_skip_reason(warehouse):
    create_map_inputs(warehouse, make_papers(2, ()))
    build_topics(warehouse)
    assert "no topics" in warehouse.fetch_row("reports/topics/skip_reason")["reason"]


def test_a_truncated_page_includes_the_top_level_and_states_its_counts(warehouse):
    records = [
        paper for index in range(1100) for paper in make_papers(1, (index + 1, index % 10 + 1))
    ]
    page = render_page(warehouse, records)
    assert page.count('<details class="card depth0') == 10
    assert "profiles of 410 of the 1,100 topics and ranks 990" in " ".join(page.split())
    # The circles are the ten areas, so each paper's point lies in the circle of its area.
    [papers] = decode_embedded_data(page, "paper-data")
    points = set(zip(papers["x"], papers["y"], strict=True))
    assert len(points) > 900
    assert max(math.hypot(*point) for point in points) <= 100
    assert set(re.findall(r'href="#(t\d+)"', page)) <= set(re.findall(r'id="(t\d+)"', page))


def test_findings_beyond_the_fifth_are_omitted(warehouse, two_topics):
    grants = {
        "grants": [("G1", "Amber Trust"), ("G2", "Flint Fund")],
        "grant_links": [("G2", 1), *(("G1", doc_id) for doc_id in range(1, 31))],
    }
    page = render_page(warehouse, two_topics, **grants)
    findings = warehouse.fetch_rows("reports/topics/findings")
    assert [(finding["position"], finding["kind"]) for finding in findings] == list(
        enumerate(["typical_size", "largest_topic", "growing", "shrinking", "top_funder"], 1)
    )
    assert extract_findings(page)[4] == (
        "The funder named most often is Amber Trust, on 30 of the 30 papers that name a funder; "
        "30 of them are in Amber."
    )


def test_the_rcr_finding_replaces_the_citation_finding(warehouse):
    records = make_papers(30, (1,), title="Amber", citation_count=9, relative_citation_ratio=1.5)
    records += make_papers(20, (2,), title="Flint", citation_count=4, relative_citation_ratio=2.5)
    findings = extract_findings(render_page(warehouse, records))
    assert findings[2].startswith("Flint has the highest citation impact")
    assert "Ratio of 2.5 over 20 papers" in findings[2]
    assert findings[3].startswith("Growth cannot be measured")


def test_the_impact_finding_compares_within_a_year_of_the_corpus(warehouse):
    records = make_papers(30, (1,), title="Amber", citation_count=9, year=2000)
    records += make_papers(20, (2,), title="Flint", citation_count=4, year=2000)
    records += make_papers(15, (2,), title="Flint", citation_count=900, year=2001)
    # The mean of 2000 is 7, and 9 / 7 = 1.29. The last year is left out.
    assert extract_findings(render_page(warehouse, records))[2] == (
        "Amber has the clearest lead in citations: 1.3× the average for papers of the same year "
        "and type in this corpus (95% interval 1.3–1.3, over 30 papers)."
    )
    # This interval excludes 1 with p = 0.044, which is not significant among two topics.
    warehouse.db.execute("UPDATE topic_indicators SET impact = 1.5, impact_low = 1.01")
    findings = warehouse.fetch_rows("reports/topics/findings")
    assert "highest_impact" not in [finding["kind"] for finding in findings]


def test_changes_and_orphaned_labels_are_listed(warehouse, two_topics, tmp_path):
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K99', 'Jet', false)")
    create_map_inputs(warehouse, two_topics)
    build_topics(warehouse)
    changes = [(1, "K1", "kept", "Amber", 70, 50), (1, "K2", "new", "Flint", 60, None)]
    changes += [(1, f"E{index}", "ended", "Slate", None, 2) for index in range(12)]
    columns = "level INT, topic_key TEXT, change TEXT, label TEXT, size INT, previous_size INT"
    create_table(warehouse, "topic_changes", columns, changes)
    warehouse.db.execute("ALTER TABLE topic_changes ADD COLUMN topic_id INTEGER")
    page = " ".join(render_topics_page(warehouse, tmp_path / "topics.html").split())
    assert "The last map assigned 74 papers and this one assigns 130." in page
    assert "Amber <small>50 → 70</small>" in page
    assert "and 2 more" in page
    assert "this map lacks:</b> Jet." in page


@pytest.mark.parametrize(
    ("second_funder", "linked_funders"), [("Amber Trust", []), ("Flint Fund", ["Amber Trust"])]
)
def test_one_funders_links_name_no_leading_funder(
    warehouse, two_topics, second_funder, linked_funders
):
    create_table(warehouse, "source_grant_links", "funder TEXT", list(zip(linked_funders)))
    page = render_page(
        warehouse,
        two_topics,
        grants=[("G1", "Amber Trust"), ("G2", second_funder)],
        grant_links=[("G2", 1), *(("G1", doc_id) for doc_id in range(1, 31))],
    )
    assert extract_findings(page)[4].startswith("Grants are recorded most often")
    assert "among topics with 20 or more funded papers" in extract_findings(page)[4]


def test_unknown_citation_counts_are_blank(warehouse, two_topics):
    page = render_page(warehouse, two_topics, citations=[(2, 1)])
    assert "Citations per paper" not in page
    assert fetch_all(warehouse, "SELECT DISTINCT mean_citations FROM topic_profiles") == [(None,)]
    query = "SELECT doc_id, times_cited FROM paper_centrality WHERE times_cited IS NOT NULL"
    assert fetch_all(warehouse, query) == [(1, 1)]


def test_a_new_topic_has_its_own_finding_and_charts_show_shares(warehouse):
    records = make_papers(40, (1,), title="Amber", year=2000)
    records += make_papers(40, (1,), title="Amber", year=2001)
    records += make_papers(40, (2,), title="Flint", year=2001)
    page = render_page(warehouse, records)
    assert extract_findings(page)[2] == (
        "1 topic is new to these papers between 2000 and 2001. "
        "The clearest is Flint, from 0.0% to 50.0% of all papers (0 to 40)."
    )
    assert 'd="M0.5 100v-100M1.5 100v-50"' in page
    assert "Katz" in page


def test_incomparable_periods_are_stated(warehouse):
    records = make_papers(20, (1,), year=2000) + make_papers(101, (1,), year=2001)
    assert extract_findings(render_page(warehouse, records))[2] == (
        "Growth cannot be measured: the periods are not comparable, "
        "with 20 papers in 2000 and 101 in 2001."
    )


def test_areas_and_leaders_are_stated_with_their_coverage(warehouse):
    records = make_papers(5, (1, 1), title="Amber", countries=["NO"], institutions=["Tromsø"])
    records += make_papers(3, (2, 2), title="Flint") + make_papers(2, (3, 2), title="Glass")
    records += make_papers(1, (), title="Outlier", is_retracted=True)
    page = render_page(
        warehouse,
        records,
        country_names=[("NO", "Norway")],
        citations=[(1, 99), (2, 99), (6, 99)],
        cited_works=[(99, None, 1962, None, None, None, "Binford LR", "Am Antiq", None, 3)],
    )
    assert re.fullmatch(
        r"The papers form 3 topics in 2 areas\. The largest areas are Amber.* "
        r"\(50% of the assigned papers\) and Flint.* \(50%\)\.",
        extract_findings(page)[0],
    )
    text = " ".join(re.sub("<.*?>", " ", page).split())
    assert "Countries Known for 5 of 10 papers. Norway 5" in text
    assert "Institutions Tromsø 5 from all 5 papers" in text
    assert "known for 3 of 11 papers. Binford LR, Am Antiq 1962, cited by 3" in text
    assert "from 2 of 5 papers Binford LR, Am Antiq 1962, cited by 2" in text
    assert "Retracted Outlier" in text


def test_the_first_chunk_has_the_most_cited_papers_of_every_topic(warehouse):
    # Each paper has just over 1 MB of text, so the first chunk of 7 MB holds six.
    records = [
        {"clusters": (topic,), "citation_count": 100 // topic**4 + index, "journal": "x" * 10**6}
        for topic, size in ((1, 8), (2, 4))
        for index in range(size)
    ]
    create_map_inputs(warehouse, records)
    build_topics(warehouse)
    chunks = [
        json.loads(row["json"]) for row in warehouse.fetch_rows("reports/topics/paper_chunks")
    ]
    assert sorted(chunks[0]["times_cited"]) == [8, 9, 104, 105, 106, 107]
    assert sum(len(chunk["title"]) for chunk in chunks) == 12
