import numpy as np
import pytest
from scipy.stats import false_discovery_control, norm
from scipy.stats.contingency import relative_risk

from pipeline.engine.setting_overrides import store_settings
from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import fetch_all

PERIODS_SQL = (
    "SELECT earlier_from, earlier_to, recent_from, recent_to, later_total FROM growth_periods"
)


def build_growth(warehouse, *topics):
    """Each of `topics` maps a year to a paper count."""
    records = [
        paper
        for cluster, years in enumerate(topics, 1)
        for year, count in years.items()
        for paper in make_papers(count, (cluster,), year=year)
    ]
    create_map_inputs(warehouse, records)
    build_topics(warehouse, "topic_growth")


def test_growth_is_a_ratio_of_shares_not_of_counts(warehouse):
    build_growth(warehouse, {2000: 10, 2001: 60}, {2000: 40, 2001: 80}, {2000: 50, 2001: 60})
    rows = fetch_all(
        warehouse,
        "SELECT growth, growth_low, growth_high, trend FROM topic_growth ORDER BY topic_id",
    )
    # 60/200 over 10/100 is 3, and the standard error of its log is √(1/60 − 1/200 + 1/10 − 1/100).
    assert rows[0][:3] == pytest.approx((3, 1.6059, 5.6044), abs=1e-3)
    assert [(round(row[0], 6), row[3]) for row in rows] == [
        (3, "growing"),
        (1, "unclear"),
        (0.6, "shrinking"),
    ]


def test_intervals_and_trends_agree_with_scipy(warehouse):
    counts = np.random.default_rng(3).integers(5, 40, (40, 2))
    build_growth(
        warehouse, *({2000: int(earlier), 2001: int(recent) + 3} for earlier, recent in counts)
    )
    counts[:, 1] += 3
    earlier_total, recent_total = counts.sum(axis=0)
    risks = [
        relative_risk(recent, recent_total, earlier, earlier_total) for earlier, recent in counts
    ]
    bounds = np.array([risk.confidence_interval() for risk in risks])
    errors = np.log(bounds[:, 1] / bounds[:, 0]) / 3.92
    p_values = 2 * norm.sf(abs(np.log([risk.relative_risk for risk in risks])) / errors)
    is_significant = false_discovery_control(p_values) <= 0.05
    rows = fetch_all(
        warehouse, "SELECT growth_low, growth_high, trend FROM topic_growth ORDER BY topic_id"
    )
    assert np.array([row[:2] for row in rows]) == pytest.approx(bounds, rel=1e-4)
    assert [row[2] != "unclear" for row in rows] == is_significant.tolist()
    assert 0 < is_significant.sum() < (p_values < 0.05).sum()


@pytest.mark.parametrize(
    ("last_years", "periods"),
    [
        ({2004: 30, 2005: 30}, (2000, 2002, 2003, 2005, 0)),
        ({2004: 12}, (2000, 2001, 2002, 2003, 12)),
        ({2004: 20, 2005: 2}, (2000, 2001, 2002, 2003, 22)),
        ({2099: 1}, (2000, 2001, 2002, 2003, 1)),
    ],
)
def test_an_incomplete_last_year_and_outlier_years_are_excluded(warehouse, last_years, periods):
    build_growth(warehouse, dict.fromkeys(range(2000, 2004), 30) | last_years)
    assert fetch_all(warehouse, PERIODS_SQL) == [periods]


def test_last_complete_year_overrides_the_inferred_year(warehouse):
    store_settings(warehouse, {"last_complete_year": 2001})
    build_growth(warehouse, dict.fromkeys(range(2000, 2004), 30))
    assert fetch_all(warehouse, PERIODS_SQL) == [(2000, 2000, 2001, 2001, 60)]


@pytest.mark.parametrize("years", [{None: 50}, {2000: 50}, {2000: 5, 2001: 50}])
def test_without_two_full_periods_there_is_no_growth(warehouse, years):
    build_growth(warehouse, years)
    assert fetch_all(warehouse, "FROM topic_growth") == []


def test_a_topic_with_no_earlier_paper_has_a_finite_interval(warehouse):
    build_growth(warehouse, {2000: 50, 2001: 30}, {2001: 20})
    [(growth, high, trend)] = fetch_all(
        warehouse, "SELECT growth, growth_high, trend FROM topic_growth WHERE topic_id = 2"
    )
    assert (growth, trend) == (pytest.approx(41), "growing")
    assert high < 1000


def build_journal_growth(warehouse, counts):
    """`counts` is an array of papers by topic, journal and year from 2000."""
    records = [
        paper
        for (topic, journal, year), count in np.ndenumerate(counts)
        for paper in make_papers(count, (topic + 1,), year=2000 + year, journal=f"J{journal}")
    ]
    create_map_inputs(warehouse, records)
    build_topics(warehouse, "topic_growth")
    return fetch_all(warehouse, "SELECT trend, is_new FROM topic_growth ORDER BY topic_id")


def test_the_jackknife_agrees_with_omitting_each_journal(warehouse):
    counts = np.random.default_rng(5).integers(0, 12, (4, 12, 2))
    counts[0, :6] = 0
    counts[1, 0, 1] = 60
    build_journal_growth(warehouse, counts)

    def compute_log_growth(counts):
        shares = counts.sum(axis=1) / counts.sum(axis=(0, 1))
        return np.log(shares[:, 1] / shares[:, 0])

    estimates = np.array([compute_log_growth(np.delete(counts, index, 1)) for index in range(12)])
    expected = np.sqrt(11 / 12 * ((estimates - compute_log_growth(counts)) ** 2).sum(axis=0))
    errors = fetch_all(warehouse, "SELECT jackknife_error FROM growth_errors ORDER BY topic_id")
    assert np.ravel(errors) == pytest.approx(expected)
    assert fetch_all(
        warehouse, "SELECT ln(growth_high / growth) FROM topic_growth WHERE topic_id = 2"
    ) == [(pytest.approx(1.96 * expected[1]),)]


def test_a_rise_is_a_trend_only_if_many_journals_share_it(warehouse):
    counts = np.zeros((5, 21, 2), int)
    counts[0, :20] = 40
    counts[1, :5, 0], counts[1, 20, 1] = 1, 60  # One journal enters the collection.
    counts[2, :20] = 1, 4
    counts[3, :20, 1] = 1
    counts[4, :9, 1] = 1  # Too few papers.
    assert build_journal_growth(warehouse, counts)[1:] == [
        ("unclear", False),
        ("growing", False),
        ("growing", True),
        ("unclear", False),
    ]


def test_a_special_issue_of_the_only_journal_is_no_trend(warehouse):
    counts = np.full((3, 1, 10), 2)
    counts[0] = 100
    counts[1, 0, 7] = 40
    counts[2, 0, 5:] = 10
    assert build_journal_growth(warehouse, counts)[1:] == [("unclear", False), ("growing", False)]


@pytest.mark.parametrize(
    ("years", "periods"),
    [
        ({2000: 30, 2001: 151}, []),
        ({2000: 20, 2001: 20, 2002: 100, 2003: 200}, [(2002, 2002, 2003, 2003, 0)]),
    ],
)
def test_periods_of_very_different_size_are_not_compared(warehouse, years, periods):
    build_growth(warehouse, years)
    assert fetch_all(warehouse, PERIODS_SQL) == periods


def test_a_burst_that_has_ended_is_not_growing(warehouse):
    steady_years = dict.fromkeys(range(2000, 2005), 200) | {2004: 120}
    build_growth(warehouse, steady_years, {2003: 40, 2004: 2}, {2003: 40, 2004: 20})
    assert fetch_all(warehouse, "SELECT trend FROM topic_growth ORDER BY topic_id")[1:] == [
        ("unclear",),
        ("growing",),
    ]
