"""Fields by year and open access, against values calculated by hand and by SciPy."""

from xml.etree import ElementTree

import pytest
from scipy.stats import binomtest

from pipeline.reports.rendering import get_template
from tests.stages.fields.test_scores import DOCUMENT_FIELD_COLUMNS
from tests.support import create_table, derive_tables, fetch_all

OPEN, CLOSED, PMC_ONLY, UNKNOWN = "open", "closed", "pmc", None


def derive_statistics(warehouse, papers, excluded_ids=()):
    """`papers` are (year, fields, status); the doc_id is the index."""
    documents, sample, fields = [], [], []
    for doc_id, (year, paper_fields, status) in enumerate(papers):
        documents.append((doc_id, year, status and status != CLOSED))
        sample += [(doc_id, status == OPEN)] if status in (OPEN, CLOSED) else []
        fields += [(doc_id, "best", field) for field in paper_fields] + [(doc_id, "vote", "Z")]
    reported = [(doc_id,) for doc_id in range(len(papers)) if doc_id not in excluded_ids]
    create_table(warehouse, "documents", "doc_id BIGINT, year INT, is_open_access BOOL", documents)
    create_table(warehouse, "open_access_sample", "doc_id BIGINT, is_open_access BOOL", sample)
    create_table(warehouse, "document_fields", DOCUMENT_FIELD_COLUMNS, fields)
    create_table(warehouse, "reported_documents", "doc_id BIGINT", reported)
    derive_tables(warehouse, "field_years", "field_open_access")


PAPERS = [
    (2020, ["A", "B"], OPEN),
    (2020, ["A"], CLOSED),
    (2020, ["A"], PMC_ONLY),
    (2021, ["B"], UNKNOWN),
    (None, ["A"], OPEN),
    (2021, [], CLOSED),
    (2020, ["B"], OPEN),
]


def test_years_divide_a_paper_among_its_fields_and_omit_excluded_papers(warehouse):
    derive_statistics(warehouse, PAPERS, excluded_ids=[6])
    assert fetch_all(warehouse, "FROM field_years") == [
        ("A", 2020, 3, 2.5, pytest.approx(5 / 6)),
        ("B", 2020, 1, 0.5, pytest.approx(1 / 6)),
        ("B", 2021, 1, 1, 1),
    ]


def test_a_pmc_id_counts_in_the_lower_bound_but_not_in_the_fraction(warehouse):
    derive_statistics(warehouse, PAPERS, excluded_ids=[6])
    query = "SELECT * EXCLUDE (open_access_low, open_access_high) FROM field_open_access"
    assert fetch_all(warehouse, query) == [
        (None, None, 6, 4, 2 / 4, 3, 3 / 6),
        (None, 2020, 3, 2, 1 / 2, 2, 2 / 3),
        (None, 2021, 2, 1, 0, 0, 0),
        ("A", None, 4, 3, 2 / 3, 3, 3 / 4),
        ("A", 2020, 3, 2, 1 / 2, 2, 2 / 3),
        ("B", None, 2, 1, 1, 1, 1 / 2),
        ("B", 2020, 1, 1, 1, 1, 1),
        ("B", 2021, 1, 0, None, 0, 0),
    ]
    [interval] = fetch_all(
        warehouse,
        "SELECT open_access_low, open_access_high FROM field_open_access "
        "WHERE field = 'A' AND year IS NULL",
    )
    assert interval == pytest.approx(binomtest(2, 3).proportion_ci(method="wilson"), abs=1e-4)


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [
        ([OPEN] * 4 + [CLOSED] * 6 + [PMC_ONLY] * 10, [(False, 0.4, 10)]),
        ([PMC_ONLY] * 2 + [UNKNOWN] * 10, [(True, 0.16, 12)]),
        ([UNKNOWN] * 12, []),
    ],
)
def test_the_report_shows_a_rate_a_lower_bound_or_nothing(warehouse, statuses, expected):
    derive_statistics(warehouse, [(2020, ["A"], status) for status in statuses])
    rows = warehouse.fetch_rows("reports/fields/open_access_years")
    assert [(row["is_lower_bound"], row["rate"], row["base_count"]) for row in rows] == expected


def test_outlying_years_are_not_charted(warehouse):
    years = [1900, 2099] + [2020, 2021] * 100
    derive_statistics(warehouse, [(year, ["A"], UNKNOWN) for year in years])
    assert warehouse.fetch_rows("reports/fields/year_range") == [
        {"first_year": 2020, "last_year": 2021, "paper_count": 200}
    ]


def test_each_chart_is_an_svg_document_in_which_names_stay_text(warehouse):
    name = "R&D <b>"
    derive_statistics(warehouse, [(2020, [name], OPEN), (2020, [name], CLOSED)] * 5)
    create_table(warehouse, "field_sizes", "field VARCHAR", [(name,)])
    columns = "method VARCHAR, article_field VARCHAR, journal_field VARCHAR, paper_count DOUBLE"
    create_table(warehouse, "field_transitions", columns, [("best", name, name, 10)])
    figures = get_template("fields/figures.j2").module
    for macro, query, expected_text in (
        (figures.render_fields_by_year, "year_segments", f"{name}, 2020: 10.0 (100%)"),
        (figures.render_open_access_by_field, "open_access_fields", f"{name}: 50% of 10 papers"),
        (figures.render_open_access_by_year, "open_access_years", "2020: 50% of 10 papers"),
    ):
        svg = ElementTree.fromstring(macro(warehouse.fetch_rows(f"reports/fields/{query}")).strip())
        assert expected_text in " ".join("".join(svg.itertext()).split())
