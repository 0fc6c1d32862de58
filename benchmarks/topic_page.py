"""Measure the size of topics.html and its speed in Chromium, on a synthetic map or a given page.

python -m benchmarks.topic_page --papers 30000 --topics 300
python -m benchmarks.topic_page --papers 300000 --topics 3000
python -m benchmarks.topic_page --existing warehouse/topicatlas-reports/topics.html
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pipeline.common.resources import Resources
from pipeline.workflows.connection import open_warehouse
from tests.reports.pages import wait_for_frame, wait_for_papers
from tests.stages.topics.maps import build_topics, create_map_inputs, render_topics_page

# A title has 12 words and a paper five authors, drawn from skewed vocabularies as in real data.
GENERATE_MAP_SQL = """
CREATE TEMP MACRO make_word(n) AS translate(left(md5(n::VARCHAR), 7), '0123456789', 'oulimnrtak');
CREATE TEMP MACRO draw_rank(key, size) AS (size ** (hash(key) % 10000 / 10000))::INTEGER;
CREATE TEMP TABLE samples AS
SELECT range AS doc_id, range % {topics} AS topic, hash(range) % 1000 AS draw FROM range({papers});
INSERT INTO documents BY NAME
SELECT
    doc_id, 30000000 + hash(doc_id) % 9000000 AS pmid, 1970 + hash(doc_id, 1) % 55 AS year,
    draw < 200 AS is_review, draw_rank(doc_id, 500) AS citation_count,
    make_word(topic + 0.1) || ' of ' || make_word(topic // 10 + 0.2) || ' in ' || array_to_string(
        [make_word(draw_rank([doc_id, i], 5000)) FOR i IN range(8)], ' '
    ) AS title,
    'Journal of ' || make_word(topic + draw_rank(-doc_id, 30)) AS journal,
    [
        make_word(300 * topic + draw_rank([i, doc_id], 300)) || ', ' || chr(65 + i::INTEGER)
        FOR i IN range(5)
    ] AS authors,
    [make_word(topic + i + 0.4) || ' ' || make_word(i) FOR i IN range(8)] AS mesh,
    [] AS keywords
FROM samples;
INSERT INTO map_memberships
SELECT level, doc_id, 1 + topic // (10 ** (level - 1))::INTEGER
FROM samples, range(1, 4) AS levels (level);
INSERT INTO selected_documents SELECT doc_id FROM samples;
INSERT INTO map_edges
SELECT doc_id, doc_id + step, 1 / (1 + step % {topics}), 0, 1 / (1 + step % {topics})
FROM samples, unnest([1, 2, 10, 100, {topics}]) AS steps (step) WHERE doc_id + step < {papers};
INSERT INTO document_entities
SELECT doc_id, 'institution', 'University of ' || make_word(topic + draw_rank(doc_id, 200)), 1
FROM samples;
"""
# The time from an input event to the end of the next frame.
TYPE_QUERY_JS = """async (query) => {
    const input = document.querySelector("#search");
    const start = performance.now();
    input.value = query;
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
}"""
QUERIES = ("journal of a", "university", "bronze age")


def generate_page(path: Path, paper_count: int, topic_count: int) -> None:
    resources = Resources.from_options("4GB")
    with open_warehouse(path.with_suffix(".duckdb"), resources, write=True) as warehouse:
        create_map_inputs(warehouse, [])
        warehouse.db.execute(GENERATE_MAP_SQL.format(papers=paper_count, topics=topic_count))
        start = time.process_time()
        build_topics(warehouse)
        middle = time.process_time()
        render_topics_page(warehouse, path)
        print(
            f"CPU: topics stage {middle - start:.1f} s, page {time.process_time() - middle:.1f} s"
        )


def measure_page(page: Page, path: Path) -> None:
    """Print elapsed times, and the main thread's CPU time, which other processes hardly affect."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def read_cpu_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(item["value"] for item in metrics if item["name"] == "ThreadTime")

    page.goto(path.resolve().as_uri(), wait_until="commit")
    wait_for_papers(page)
    wait_for_frame(page)
    print(
        f"{path.stat().st_size / 1e6:.2f} MB. {page.get_attribute('#search', 'placeholder')}\n"
        f"Searchable after {page.evaluate('performance.now()'):.0f} ms ({read_cpu_ms():.0f} ms CPU)"
    )
    timings = []
    for prefix in (query[: end + 1] for query in QUERIES for end in range(len(query))):
        start = read_cpu_ms()
        timings.append((page.evaluate(TYPE_QUERY_JS, prefix), read_cpu_ms() - start))
    for name, values in zip(("elapsed", "CPU"), zip(*timings, strict=True), strict=True):
        print(
            f"Keystroke, {name}: median {statistics.median(values):.0f}, max {max(values):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--papers", type=int, default=30_000)
    parser.add_argument("--topics", type=int, default=300)
    parser.add_argument("--page", type=Path, help="Copy the generated page to this path.")
    parser.add_argument("--existing", type=Path, help="Measure this page instead.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        path = options.existing or Path(directory, "topics.html")
        if not options.existing:
            generate_page(path, options.papers, options.topics)
        if options.page:
            shutil.copy(path, options.page)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure_page(browser.new_page(viewport={"width": 1440, "height": 900}), path)


if __name__ == "__main__":
    main()
