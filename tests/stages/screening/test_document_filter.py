from pathlib import Path

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.screening.selection import find_matching_documents
from pipeline.workflows.document_filter import log_year_scope
from tests.support import create_table, derive_tables, fetch_all, run_cli, run_query


@pytest.fixture
def papers(warehouse):
    rows = [(1, 2010, "Tin; ores", ["GB"]), (2, 2020, "Flint", ["GB", "FR"]), (3, None, None, [])]
    columns = "doc_id BIGINT, year INTEGER, title VARCHAR, countries VARCHAR[]"
    create_table(warehouse, "documents", columns, rows)
    return warehouse


@pytest.mark.parametrize(
    ("expression", "expected_ids"),
    [
        ("year >= 2015", [2]),
        ("NOT (YEAR >= 2015) -- NULL does not match", [1]),
        ("'FR' IN countries OR documents.year IS NULL", [2, 3]),
        ("title.lower() LIKE '%; ores'", [1]),
        ("len(list_filter(countries, LAMBDA code: code != 'GB')) = 0", [1, 3]),
        ("TRUE", [1, 2, 3]),
    ],
)
def test_filter_selects_the_matching_papers(papers, expression, expected_ids):
    assert find_matching_documents(papers, expression)["doc_id"].to_pylist() == expected_ids


def test_invalid_filters_are_rejected_with_their_cause(papers):
    for expression, cause in {
        "": "cannot be ''",
        "year >": "syntax error",
        "yaer > 2000": "yaer",
        "year": "expected a BOOLEAN",
        "title::INTEGER > 0": "Tin; ores",
        "year > 2000, TRUE": "cannot be",
        "year > 2000; SELECT 1": "cannot be",
        "TRUE) UNION SELECT (TRUE": "cannot be",
        "TRUE FROM range(3)": "cannot be",
        "doc_id IN (SELECT 1)": "subqueries",
        "exists(FROM range(3))": "subqueries",
        "range(3) IS NULL AND glob('*') IS NULL": "cannot be",
        "random() < 0.5": "function random",
        "count(*) > 0": "cannot be",
        "row_number() OVER () = 1": "window functions",
        "title = '\udc80'": "surrogates not allowed",
        "nullif(" * 30 + "TRUE" + ", FALSE)" * 30: "nested deeper than the limit of 10",
        "is_retracted" + ".nullif(FALSE)" * 30: "nested deeper than the limit of 10",
        f"title = '{')' * 3000}' OR " + "(" * 3000: "nested deeper than the limit of 50",
        "year > 3000": "matches none of the 3 loaded papers",
    }.items():
        with pytest.raises(InvalidInputError, match=cause):
            find_matching_documents(papers, expression)


def test_year_settings_point_to_the_equivalent_filter(capsys):
    log_year_scope({"seed": 2})
    assert not capsys.readouterr().err
    log_year_scope({"first_year": 2000, "last_year": 2010})
    assert '--where "year >= 2000 AND year <= 2010"' in capsys.readouterr().err


def test_notices_and_unselected_papers_stay_out_of_the_map_with_their_reason(warehouse):
    types = ["article", None, "correction", "retraction notice", "front matter", "correction"]
    columns = "doc_id BIGINT, document_type VARCHAR, title VARCHAR, abstract VARCHAR"
    rows = [(doc_id, name, "Flint", None) for doc_id, name in enumerate(types)]
    create_table(warehouse, "documents", columns, rows)
    create_table(warehouse, "selected_documents", "doc_id BIGINT", [(i,) for i in range(5)])
    create_table(warehouse, "map_assigned_documents", "doc_id BIGINT", [(0,), (1,)])
    create_table(warehouse, "map_papers", "doc_id BIGINT", [(0,), (1,)])
    derive_tables(warehouse, "map_candidates", "map_unassigned_documents")
    assert fetch_all(warehouse, "FROM map_candidates ORDER BY ALL") == [(0,), (1,)]
    assert fetch_all(warehouse, "FROM map_unassigned_documents ORDER BY ALL") == [
        (2, "correction, not a research paper"),
        (3, "retraction notice, not a research paper"),
        (4, "front matter, not a research paper"),
        (5, "outside the filter (--where)"),
    ]


def test_filter_restricts_the_map_and_the_reports_and_unloads_nothing(subject_warehouse_copy):
    path = subject_warehouse_copy
    [(loaded_count, odd_count)] = run_query(
        path, "SELECT count(*), count_if(doc_id % 2 = 1) FROM documents"
    )
    settings = run_query(path, "FROM internal.settings")
    run_cli("run-all", "--warehouse", path, "--where", "year > 3000", "--seed", 5, expect=2)
    assert run_query(path, "FROM internal.settings") == settings

    result = run_cli("run-all", "--warehouse", path, "--where", "doc_id % 2 = 1")
    assert run_query(
        path,
        "SELECT reason, count(*), count(topic_id) FROM document_topics GROUP BY ALL ORDER BY 1",
    ) == [
        ("outside the filter (--where)", loaded_count - odd_count, 0),
        (None, odd_count, odd_count),
    ]
    assert run_query(path, "SELECT max(paper_count) FROM corpus_funnel") == [(odd_count,)]
    assert run_query(path, "FROM internal.term_counts WHERE doc_id % 2 = 0") == []
    [page_path] = [line for line in result.stdout.splitlines() if line.endswith("topics.html")]
    notice = f"{odd_count} of\n{loaded_count} loaded papers for which doc_id % 2 = 1"
    assert notice in Path(page_path).read_text(encoding="utf-8")
