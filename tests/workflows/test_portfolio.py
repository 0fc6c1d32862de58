import shutil

import duckdb
import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.workflows.portfolio import remove_portfolios, write_portfolio_report
from pipeline.workflows.status import read_status
from pipeline.workflows.warehouse_file import WarehouseFile
from tests.support import run_cli, run_query

UNMATCHED_ITEMS = (
    "SELECT DISTINCT item, reason FROM internal.portfolio_matches WHERE topic_id IS NULL ORDER BY 1"
)


@pytest.fixture
def write_report(subject_warehouse_copy, tmp_path):
    def write_report(*listings, **names_by_kind):
        paths = []
        for listing in listings:
            directory = tmp_path / str(len(list(tmp_path.iterdir())))
            directory.mkdir()
            paths.append(directory / "ours.txt")
            paths[-1].write_text(listing, encoding="utf-8")
        file = WarehouseFile.from_options(subject_warehouse_copy)
        return write_portfolio_report(file, paths, names_by_kind, tmp_path / "reports")

    return write_report


@pytest.mark.parametrize(
    "listing",
    [
        "100\nPMID: 110\n\nhttps://doi.org/10.1000/P200\n5 R01 CA000001-02\n999\n10.1000/no\n100\n",
        "PMID;DOI;Project Number\n100;;R01CA000003\n110;;\n7;10.1000/p200;\n;;R01CA000001\n"
        "999;;\n;10.1000/no;\n",
    ],
)
def test_a_file_matches_pmids_dois_and_grants(write_report, subject_warehouse_copy, listing):
    page = " ".join(write_report(listing).read_text(encoding="utf-8").split())
    assert "Of its 6 items, 4 matched" in page and "no paper in 1 growing topic" in page
    assert [item for item, _ in run_query(subject_warehouse_copy, UNMATCHED_ITEMS)] == [
        "10.1000/no",
        "999",
    ]
    # Six of its seven papers are in a topic that has a quarter of the map.
    assert run_query(
        subject_warehouse_copy,
        "SELECT paper_count, specialisation, topic_share, is_focus FROM portfolio_topics "
        "WHERE level = 1 AND paper_count > 0 ORDER BY paper_count DESC",
    ) == [
        (6, pytest.approx((6 / 7) / (1 / 4)), 6 / 30, True),
        (1, pytest.approx((1 / 7) / (1 / 4)), 1 / 30, False),
    ]


def test_a_file_with_no_match_is_rejected_and_not_stored(subject_warehouse_copy, tmp_path):
    (tmp_path / "x.txt").write_text("999\n", encoding="utf-8")
    result = run_cli(
        "portfolio", tmp_path / "x.txt", "--warehouse", subject_warehouse_copy, expect=2
    )
    assert "999: no loaded paper has this number" in result.stderr
    assert run_query(subject_warehouse_copy, "FROM portfolios") == []


def test_a_generic_id_matches_only_if_the_title_agrees(write_report, subject_warehouse_copy):
    [(title,)] = run_query(subject_warehouse_copy, "SELECT title FROM documents WHERE doc_id = 100")
    write_report(f"id,title\n100,{title.upper()}.\n101,Our second paper\n102,\n")
    assert run_query(subject_warehouse_copy, UNMATCHED_ITEMS) == [
        ("101", "no loaded paper has this id and title")
    ]


def test_files_of_one_name_keep_separate_reports_and_rows(
    write_report, subject_warehouse_copy, tmp_path
):
    paths = [write_report("100\n"), write_report("200\n201\n")]
    file = WarehouseFile.from_options(subject_warehouse_copy)
    states = read_status(file, tmp_path / "reports").reports
    assert [states[path] for path in paths] == [True, True] and paths[0] != paths[1]
    query = "SELECT portfolio, paper_count FROM portfolio_indicators"
    assert run_query(subject_warehouse_copy, query) == [("ours", 1), ("ours (2)", 2)]
    remove_portfolios(file, ["ours"])
    assert run_query(subject_warehouse_copy, query) == [("ours (2)", 2)]


def test_entities_and_authors_are_compared_in_one_report(write_report, subject_warehouse_copy):
    path = write_report(
        institution=["reef university"], country=["no"], funder=["NIH"], author=["Lund, Kari"]
    )
    page = " ".join(path.read_text(encoding="utf-8").split())
    assert "Norway has no paper in" in page and "Reef University is specialised" in page
    # Each paper has two authors. In subject 1, they are at two institutions.
    assert run_query(
        subject_warehouse_copy,
        "SELECT kind, paper_count, fractional_count, topic_count FROM portfolio_indicators",
    ) == [
        ("institution", 30, 15, 1),
        ("country", 30, 30, 1),
        ("funder", 20, 20, 4),
        ("author", 30, 15, 1),
    ]


@pytest.mark.parametrize(
    ("names_by_kind", "expected_message"),
    [
        (
            {"institution": ["Reef"]},
            r"(?s)2 candidates.*Reef Institute \(30.*Reef University",
        ),
        ({"author": ["Lund K"]}, "(?s)2 candidates(?=.*Kari)(?=.*Knut)"),
        ({"institution": ["Reef Univresity"]}, "Similar names:\n(?s:.*)Reef University"),
        ({"country": ["FR"]}, "matches no loaded paper"),
    ],
)
def test_an_ambiguous_or_unknown_name_lists_candidates(
    write_report, names_by_kind, expected_message
):
    with pytest.raises(InvalidInputError, match=expected_message):
        write_report(**names_by_kind)


def test_a_warehouse_that_another_reader_holds_is_reported_on_but_unchanged(
    subject_warehouse, tmp_path
):
    path = shutil.copy(subject_warehouse, tmp_path)
    with duckdb.connect(path, read_only=True):
        result = run_cli("portfolio", "--country", "NO", "--warehouse", path)
    assert "Norway: 30 papers" in result.stderr and "nothing is stored" in result.stderr
    assert run_query(path, "FROM portfolios") == []
