"""Open the reports in Chromium."""

import shutil
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pipeline.workflows.plan import PLAN
from tests.reports.pages import open_page
from tests.subject_corpus import EDGE_CASE_TEXT
from tests.support import run_cli


@pytest.fixture(scope="module")
def demo_reports(browser, demo_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("browser")
    shutil.copytree(demo_directory / "warehouse", directory / "warehouse")
    query = "SELECT grant_id FROM grants LIMIT 30"
    result = run_cli("sql", query, "--format", "csv", cwd=directory)
    (directory / "ours.csv").write_text(result.stdout + "nothing" * 30, encoding="utf-8")
    run_cli("portfolio", directory / "ours.csv", cwd=directory)
    return directory / "warehouse" / "demo-reports"


def test_every_report_is_offline_free_of_errors_and_fits_a_phone(browser, demo_reports):
    paths = sorted(demo_reports.glob("*.html"))
    names = {path.stem.partition("-")[0] for path in paths}
    assert names == {"portfolio", *(report.name for report in PLAN.reports)}
    for path in paths:
        with open_page(browser, path, 400) as page:
            page.evaluate("document.querySelectorAll('details').forEach(item => item.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth") <= 400, path.name
            assert page.locator("svg:not([aria-label], [aria-hidden])").count() == 0, path.name


@pytest.mark.parametrize(
    ("width", "selector"),
    [(1280, ".labels"), (400, ".labels"), (1280, ".wide-view"), (400, ".phone-view")],
)
def test_the_opening_map_labels_the_findings_without_overlap(
    browser, demo_reports, width, selector
):
    path, has_script = demo_reports / "topics.html", selector == ".labels"
    with open_page(browser, path, width, java_script_enabled=has_script) as page:
        labels = page.locator(f"{selector} text:not([fill=none])")
        boxes = labels.evaluate_all(
            "texts => texts.map(text => text.getBBox()).map(b => [b.x, b.y, b.width, b.height])"
        )
        texts = [" ".join(text.split()) for text in labels.all_text_contents()]
        names = page.locator(".findings a").all_text_contents()
    assert len(names) >= 3
    for name in names:
        assert any(name == text or (width == 400 and name.startswith(text)) for text in texts)
    assert len(boxes) >= 3
    for (x1, y1, width1, height1), (x2, y2, width2, height2) in combinations(boxes, 2):
        assert min(width1, width2) > 0
        assert x1 + width1 <= x2 or x2 + width2 <= x1 or y1 + height1 <= y2 or y2 + height2 <= y1


def test_the_page_works_without_javascript(browser, subject_warehouse):
    path = subject_warehouse.with_name("atlas-reports") / "topics.html"
    with open_page(browser, path, java_script_enabled=False) as page:
        expect(page.locator(".findings li")).to_have_count(5)
        expect(page.locator("#search")).to_be_hidden()
        page.locator("#topic-map a", has_text="Steam").click()
        card = page.locator(".card", has=page.locator("summary", has_text="Steam"))
        expect(card.get_by_text("Key terms")).to_be_visible()


def test_markup_in_labels_and_portfolio_items_is_escaped(browser, subject_warehouse_copy, tmp_path):
    (tmp_path / "list.txt").write_text(f"100\n{EDGE_CASE_TEXT}\n", encoding="utf-8")
    options = ("--warehouse", subject_warehouse_copy, "--reports", tmp_path)
    run_cli("label", 1, EDGE_CASE_TEXT, *options)
    run_cli("portfolio", tmp_path / "list.txt", *options)
    with open_page(browser, tmp_path / "topics.html") as page:
        expect(page.locator("script:not([type='text/plain'])")).to_have_count(1)
        expect(page.locator(".card:has(#t1) summary b")).to_have_text(EDGE_CASE_TEXT)
        expect(page.locator(".labels text[data-topic='1']")).to_have_text(EDGE_CASE_TEXT)
    [portfolio_path] = tmp_path.glob("portfolio*.html")
    with open_page(browser, portfolio_path) as page:
        expect(page.locator("script")).to_have_count(0)
        expect(page.locator(".unmatched tbody").first).to_contain_text(EDGE_CASE_TEXT)
        expect(page.locator("svg title", has_text="alert(1)</script> $x^2$")).to_have_count(1)
