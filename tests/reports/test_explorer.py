"""Search, lists, navigation and downloads of topics.html, in Chromium."""

import copy
import csv
import json
import random
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from pipeline.common.package import ROOT
from pipeline.common.resources import Resources
from pipeline.reports.rendering import fetch_page_data, write_page
from pipeline.workflows.connection import open_warehouse
from tests.reports.pages import decode_embedded_data, open_page, wait_for_frame, wait_for_papers
from tests.stages.topics.maps import build_topics, create_map_inputs
from tests.subject_corpus import EDGE_CASE_TEXT

# Topic 1 has 60 papers, and each later one has ten fewer. Areas 5 and 6 have half of the papers.
TOPICS = {1: ("Amber", 1), 2: ("Flint", 2), 3: ("Glass", 2), 4: ("Jet", 1)}
SPECIAL_PAPERS = {
    (1, 0): {"title": "Müller’s “Baltic” amber", "authors": ["O'Brien, P", "Binford, L"]},
    (2, 0): {"title": EDGE_CASE_TEXT, "is_retracted": True, "doi": "10.1000/a<b>#c"},
    (2, 1): {"authors": ["Binford, L"], "institutions": ["Universität Tromsø"]},
    (2, 2): {"authors": ["Binford, L"], "title": "旧石器時代の遺跡"},
    (1, 59): {"title": EDGE_CASE_TEXT},
    (4, 29): {"title": EDGE_CASE_TEXT},
}


@pytest.fixture(scope="module")
def page_data(tmp_path_factory):
    """Paper `index` of a topic has `index` citations. Only topic 1 has papers from Norway."""
    records = [
        {"clusters": (topic_id, area), "title": f"{name} {index}", "citation_count": index}
        | {"year": 2000 + index % 2, "journal": f"{name} Letters"}
        | {"countries": ["NO"] if topic_id == 1 and index < 15 else []}
        | SPECIAL_PAPERS.get((topic_id, index), {})
        for topic_id, (name, area) in TOPICS.items()
        for index in range(70 - 10 * topic_id)
    ]
    directory = tmp_path_factory.mktemp("explorer")
    with open_warehouse(directory / "map.duckdb", Resources(10**9, 1), write=True) as warehouse:
        create_map_inputs(warehouse, records, country_names=[("NO", "Norway")])
        build_topics(warehouse)
        yield fetch_page_data(warehouse, "reports/topics"), warehouse


@pytest.fixture(scope="module")
def page_path(page_data):
    data, warehouse = page_data
    write_page(warehouse, "topics", path := warehouse.path.with_name("topics.html"), data)
    return path


def get_circle(page, topic_id):
    return page.locator(f".circles [data-topic='{topic_id}']")


def measure_circle(page, topic_id=1):
    wait_for_frame(page)
    return get_circle(page, topic_id).bounding_box()


def download_file(page, button_name):
    with page.expect_download() as download:
        page.get_by_role("button", name=button_name).click()
    return download.value.path()


def test_search_ignores_case_accents_and_quotes(browser, page_path):
    expected_counts = {
        'muller\'s "baltic"': 1,
        "MÜLLERS": 1,
        "o’brien": 1,
        "brien": 1,
        "universitat tromso": 1,
        "石器": 1,
        "glass lett": 40,
        "lass": 0,
        "binford": 3,
    }
    with open_page(browser, page_path) as page:
        for query, count in expected_counts.items():
            page.fill("#search", query)
            assert page.inner_text("#panel-title").startswith(f"{count} paper"), query
        expect(page.locator("#panel .bars span")).to_have_text(["2", "1"])
        expect(page.locator(".marks .match")).to_have_count(2)
        expect(page.locator(".labels text")).to_contain_text(["(2)", "(1)"])
        page.select_option("#from-year", "2001")
        expect(page.locator("#paper-list li")).to_have_count(1)


@pytest.mark.parametrize("width", [1280, 400])
def test_a_topic_lists_sorts_and_downloads_its_papers(browser, page_path, width):
    with open_page(browser, page_path, width) as page:
        get_circle(page, 2).click()
        expect(page.locator("#panel-body")).to_contain_text("has 50 papers")
        page.get_by_role("button", name="50 papers").click()
        items = page.locator("#paper-list li b")
        expect(items.first).to_have_text("Flint 49")
        page.get_by_role("button", name="Show more (10 left)").click()
        expect(items.last).to_have_text(f"Retracted {EDGE_CASE_TEXT}")
        page.select_option("#paper-sort", "oldest")
        expect(items.first).to_have_text("Flint 48")
        with download_file(page, "Download CSV").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert [row["year"] for row in rows] == ["2000"] * 25 + ["2001"] * 25
    assert (rows[24]["title"], rows[24]["is_retracted"]) == (f"'{EDGE_CASE_TEXT}", "true")
    assert rows[24]["link"] == "https://doi.org/10.1000/a%3Cb%3E%23c"


def test_back_and_reload_restore_the_selection_search_and_zoom(browser, page_path):
    with open_page(browser, page_path) as page:
        initial_box = measure_circle(page, 2)
        page.fill("#search", "binford")
        page.locator("#panel .bars a").first.click()
        zoomed_box = measure_circle(page, 2)
        assert zoomed_box["width"] > 1.9 * initial_box["width"]
        page.reload()
        wait_for_papers(page)
        expect(page.locator("#tabs [aria-pressed=true]")).to_have_text("2 of 50 papers")
        assert measure_circle(page, 2)["width"] == pytest.approx(zoomed_box["width"], abs=1)
        page.go_back()
        expect(page.locator("#panel-title")).to_have_text("3 papers in 2 topics")
        assert measure_circle(page, 2)["width"] == pytest.approx(initial_box["width"], abs=3)
        page.go_back()
        expect(page.locator("#search")).to_have_value("")
        expect(page.locator(".findings")).to_be_visible()


def test_a_link_zooms_to_points_that_open_their_papers(browser, page_path):
    with open_page(browser, page_path, fragment="#t3") as page:
        point = page.evaluate("""() => {
            const circle = document.querySelector(".circles [data-topic='3']");
            const prefix = `translate(${circle.getAttribute("cx")} `;
            const path = document.querySelector(`.marks g[transform^="${prefix}"] path`);
            const [x, y] = path.getAttribute("d").match(/-?\\d+/g).map(Number);
            return new DOMPoint(x, y).matrixTransform(path.getScreenCTM()).toJSON();
        }""")
        page.mouse.click(point["x"], point["y"])
        expect(page.locator("#selected-paper b")).to_have_text("Glass 39")


def test_wheel_drag_and_pinch_move_the_map(browser, page_path):
    with open_page(browser, page_path, has_touch=True) as page:
        initial_box = measure_circle(page)
        page.mouse.move(400, 450)
        for _ in range(2):
            page.mouse.wheel(0, -300)
            zoomed_box = measure_circle(page)
        assert zoomed_box["width"] > 1.5 * initial_box["width"]
        page.mouse.down()
        page.mouse.move(430, 450)
        page.mouse.up()
        assert measure_circle(page)["x"] == pytest.approx(zoomed_box["x"] + 30, abs=1)
        expect(page.locator("#panel")).to_be_hidden()
        session = page.context.new_cdp_session(page)
        for kind, distance in (("touchStart", 100), ("touchMove", 150)):
            points = [{"x": 300, "y": 450}, {"x": 300 + distance, "y": 450}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        wait_for_frame(page)
        assert measure_circle(page)["width"] == pytest.approx(1.5 * zoomed_box["width"], rel=0.02)


def test_the_keyboard_reaches_the_search_the_circles_and_the_papers(browser, page_path):
    with open_page(browser, page_path) as page:
        page.keyboard.type("/letters")
        for _ in range(4):
            page.keyboard.press("Tab")
        expect(page.locator("#topic-map")).to_be_focused()
        page.keyboard.type("nnnp")
        expect(page.locator("#panel-title")).to_contain_text("Flint")
        box = measure_circle(page, 2)
        page.keyboard.press("ArrowLeft")
        assert measure_circle(page, 2)["x"] == pytest.approx(box["x"] + 80, abs=1)
        page.keyboard.press("-")
        assert measure_circle(page, 2)["width"] == pytest.approx(box["width"] / 1.6, rel=0.02)
        for key in ("Enter", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#panel-body")).to_contain_text("Key terms")


def test_figures_are_downloaded_with_the_selected_colours(browser, page_path):
    with open_page(browser, page_path) as page:
        page.select_option("#colour", "country")
        expect(page.locator("#scale-legend li")).to_have_text(
            ["Share of papers from Norway", "25%", "no paper"]
        )
        page.fill("#search", EDGE_CASE_TEXT)
        wait_for_frame(page)
        figure = ElementTree.parse(download_file(page, "Download the map as SVG"))
        png = download_file(page, "Download the chart as PNG").read_bytes()
    texts = [element.text for element in figure.iterfind(".//{*}text")]
    assert {f"Search: {EDGE_CASE_TEXT}.", "25%"} <= set(texts)
    assert len(figure.findall(".//{*}g[@class='circles']/{*}circle")) == 4
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">I", png[16:20]) == (2400,)


def test_a_page_that_would_be_too_large_compresses_profiles_and_omits_papers(
    browser, page_data, tmp_path
):
    # Random text does not compress, so this chunk takes 16 MB, and the label 4 MB in a profile.
    data, warehouse = copy.deepcopy(page_data[0]), page_data[1]
    data["paper_chunks"].append({"json": random.Random(1).randbytes(12 * 10**6).hex()})
    [card] = [card for card in data["cards"] if card["topic_id"] == 3]
    card["neighbors"] = [{"topic_id": 1, "label": "x " * 2 * 10**6}]
    atlas = json.loads(data["atlas"][0]["json"]) | {"paper_count": 1000}
    data["atlas"][0]["json"] = json.dumps(atlas)
    write_page(warehouse, "topics", path := tmp_path / "topics.html", data)
    assert path.stat().st_size < 10**6
    [profiles] = decode_embedded_data(path.read_text(encoding="utf-8"), "profile-data")
    assert set(profiles) == {"3", "4"}
    with open_page(browser, path) as page:
        expect(page.locator("#search-note")).to_contain_text("180 of 1,000 papers")
        page.locator(".card:has(#t4) summary").click()
        # Topic 4 has a compressed profile, and area 5 has one in HTML.
        for selector in ("#t4", "#t5"):
            expect(page.locator(selector)).to_contain_text(EDGE_CASE_TEXT)


def test_the_ranking_sorts_and_filters_by_size(browser, page_path):
    with open_page(browser, page_path) as page:
        page.locator(".level[open]").get_by_role("button", name="Papers").click()
        page.fill("#min-size", "45")
        sizes = page.locator(".level[open] tbody tr:visible td:first-of-type")
        expect(sizes).to_have_text(["50", "60"])


@pytest.mark.parametrize(
    ("width", "fragment"), [(1280, ""), (1280, "#query=binford&colour=impact"), (400, "#t2")]
)
def test_axe_finds_no_serious_violation(browser, page_path, width, fragment):
    axe_path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe_path.exists():
        pytest.skip("axe-core is not installed; run `npm install --no-package-lock`")
    with open_page(browser, page_path, width, fragment) as page:
        page.add_script_tag(path=axe_path)
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [
        (violation["id"], violation["nodes"][0]["html"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ] == []
