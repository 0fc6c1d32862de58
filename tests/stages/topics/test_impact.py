import random
from collections import defaultdict
from statistics import mean

import pytest
from scipy import stats

from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import fetch_all

SCORES = "SELECT doc_id, normalized_citation_score, top10_fraction FROM document_impact"


def make_cited_papers(clusters, citation_counts, year=2020, **columns):
    return [
        {"clusters": clusters, "year": year, "citation_count": count, **columns}
        for count in citation_counts
    ]


def build_impact(warehouse, records, **rows):
    last_year_papers = make_papers(len(records), (1, 1), year=2021, citation_count=1000)
    create_map_inputs(warehouse, records + last_year_papers, **rows)
    build_topics(warehouse, "topic_indicators")
    return {doc_id: scores for doc_id, *scores in fetch_all(warehouse, SCORES)}


def test_tied_papers_share_the_remaining_top10_ranks(warehouse):
    # 20 papers with 40 citations: the mean is 2, and four tied papers share the second rank.
    scores = build_impact(warehouse, make_cited_papers((1, 1), [20, 5, 5, 5, 5] + [0] * 15))
    assert [scores[1], scores[2], scores[20]] == [[10, 1], [2.5, 0.25], [0, 0]]
    assert len(scores) == 20  # The last year has no scores.


def test_a_small_topic_is_compared_with_its_parent(warehouse):
    records = (
        make_cited_papers((1, 1), [1] * 20)
        + make_cited_papers((2, 1), [7] * 4)
        + make_cited_papers((3, 2), [10] * 6)
    )
    scores = build_impact(warehouse, records)
    # The topic's mean is 1, the first area's 48 / 24 and the corpus's 108 / 30.
    assert [scores[1][0], scores[21][0], scores[25][0]] == pytest.approx([1, 7 / 2, 10 / 3.6])
    assert fetch_all(
        warehouse, "SELECT impact, impact_count FROM topic_indicators WHERE topic_id = 2"
    ) == [(pytest.approx(7 / 3.6), 4)]


def test_unknown_counts_and_other_types_and_years_are_not_in_a_reference_set(warehouse):
    records = (
        make_cited_papers((1, 1), [1, 1, 1, 1, 6])
        + make_cited_papers((1, 1), [None] * 3)
        + make_cited_papers((1, 1), [50] * 5, is_review=True)
        + make_cited_papers((1, 1), [0] * 5, year=2019)
    )
    scores = build_impact(warehouse, records)
    assert {doc_id: score for doc_id, (score, _) in scores.items()} == (
        {1: 0.5, 2: 0.5, 3: 0.5, 4: 0.5, 5: 3} | dict.fromkeys(range(9, 14), 1)
    )


def test_topic_indicators_match_an_independent_calculation(warehouse):
    generator = random.Random(1)
    records = [
        {
            "clusters": (topic := generator.choice((1, 1, 2)), 1),
            "year": generator.choice((2019, 2020)),
            "citation_count": int(generator.lognormvariate(topic, 1)),
        }
        for _ in range(200)
    ]
    build_impact(warehouse, records)
    counts_by_year = defaultdict(list)
    for record in records:
        counts_by_year[record["year"]].append(record["citation_count"])
    scores, top10_fractions = [], []
    for record in (record for record in records if record["clusters"][0] == 2):
        count, counts = record["citation_count"], counts_by_year[record["year"]]
        scores.append(count / mean(counts))
        top10_fractions.append(
            mean(
                min(1, max(0, len(counts) / 10 - rank))
                for rank, ranked_count in enumerate(sorted(counts, reverse=True))
                if ranked_count == count
            )
        )
    margin = stats.t.ppf(0.975, len(scores) - 1) * stats.sem(scores) / mean(scores)
    [(impact, low, high, top10)] = fetch_all(
        warehouse,
        "SELECT impact, ln(impact_low / impact), ln(impact_high / impact), top10_fraction "
        "FROM topic_indicators WHERE topic_id = 2",
    )
    assert [impact, top10] == pytest.approx([mean(scores), mean(top10_fractions)])
    assert [low, high] == pytest.approx([-margin, margin], rel=0.01)


@pytest.mark.parametrize(("successes", "trials"), [(0, 7), (3, 10), (12, 12)])
def test_a_fraction_has_the_wilson_interval(warehouse, successes, trials):
    warehouse.execute_file("macros/exact_sum")
    warehouse.execute_file("macros/estimate_fraction")
    [(estimate,)] = fetch_all(
        warehouse, f"SELECT estimate_fraction(range < {successes}) FROM range({trials})"
    )
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    assert [estimate["low"], estimate["high"]] == pytest.approx(list(expected), abs=1e-4)
    assert 0 <= estimate["low"] <= estimate["value"] <= estimate["high"] <= 1


def test_open_access_fraction_uses_only_sources_that_mark_closed_papers(warehouse):
    records = make_papers(3, (1, 1), is_open_access=True) + make_papers(
        1, (1, 1), is_open_access=False
    )
    build_impact(warehouse, records, open_access_sample=[(1, True), (4, False)])
    assert fetch_all(
        warehouse,
        "SELECT open_access_fraction, open_access_count, free_count FROM topic_indicators LIMIT 1",
    ) == [(0.5, 2, 3)]


def test_cited_works_exclude_loaded_papers_and_single_citations(warehouse):
    create_map_inputs(
        warehouse,
        make_papers(2, (1, 1)) + make_papers(2, (2, 1)),
        citations=[(1, 90), (2, 90), (1, 91), (3, 91), (1, 4), (2, 4)],
    )
    build_topics(warehouse, "topic_cited_works")
    assert fetch_all(warehouse, "FROM topic_cited_works ORDER BY ALL") == [
        (1, 1, 90, 2),
        (3, 1, 90, 2),
        (3, 2, 91, 2),
    ]
