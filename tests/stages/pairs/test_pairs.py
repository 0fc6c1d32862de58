import math
from collections import Counter, defaultdict

import pytest

from pipeline.engine.runner import build_tables
from pipeline.stages.pairs.stage import BUILT_IN_MODELS
from tests.stages.study.corpora import Corpus, make_pair, make_random_corpus
from tests.support import fetch_all

MINIMAL_FILTERS = {"min_references": 1, "min_related_scores": 1}
# Papers 1 and 2 cite each other. Work 8 is cited twice and work 9 once.
WORKED_EXAMPLE = Corpus(
    [1, 2, 3],
    {(1, 2), (1, 3), (1, 8), (1, 9), (2, 1), (2, 8), (3, 7)},
    {(1, 2): 40, (1, 50): 10, (2, 1): 80, (2, 3): 20, (3, 51): 200},
)


def fetch_edges(warehouse, model):
    rows = fetch_all(warehouse, f"SELECT source, target, weight FROM edges WHERE model = '{model}'")
    assert len({row[:2] for row in rows}) == len(rows)
    return {(source, target): weight for source, target, weight in rows}


def test_equations_1_to_5_match_a_worked_example(warehouse):
    WORKED_EXAMPLE.load_into(warehouse, **MINIMAL_FILTERS)
    build_tables(warehouse, ["edges"])
    direct = {(1, 2): (1 / 4 + 1 / 2) / 2, (1, 3): 1 / 8}
    assert fetch_edges(warehouse, "dc") == direct
    assert fetch_edges(warehouse, "edc") == direct | {(1, 8): 1 / 8, (2, 8): 1 / 4}
    # The 200 is to a paper outside the corpus, so the largest score is 80.
    assert fetch_edges(warehouse, "ra") == {(1, 2): 1, (2, 3): 1 / 4}
    # Paper 1 does not list 3, which gets half of 1's lowest score: 5/80.
    k = (1 / 2) / (1 + 1 / 4 + 1 / 16)
    assert fetch_edges(warehouse, "dc_ra") == pytest.approx(
        {(1, 2): 3 / 16 + k / 2, (1, 3): 1 / 16 + k / 32, (2, 3): k / 8}
    )
    query = "SELECT text_scale, equation_alpha, imputed_fraction FROM model_weights"
    [row] = fetch_all(warehouse, f"{query} WHERE model = 'dc_ra'")
    assert row == pytest.approx((k, 1 / (1 + k), 1 / 21))


@pytest.mark.parametrize("seed", [1, 2])
def test_every_model_matches_an_independent_calculation(warehouse, seed):
    generated = make_random_corpus(seed)
    generated.load_into(warehouse)
    build_tables(warehouse, ["edges"])
    corpus = generated.select_corpus(10)
    assert 50 < len(corpus) < len(generated.papers)
    assert {doc_id for (doc_id,) in fetch_all(warehouse, "FROM corpus")} == corpus
    for model, expected in generated.compute_edges(corpus).items():
        assert fetch_edges(warehouse, model) == pytest.approx(expected), model


def test_the_funnel_counts_each_paper_at_its_first_failure(warehouse):
    generated = make_random_corpus(3)
    generated.load_into(warehouse, first_year=2002, last_year=2018, excluded_journals=["journal 1"])
    build_tables(warehouse, ["corpus_funnel"])
    in_years = {i for i in generated.papers if 2 <= i % 20 <= 18}
    in_journals = {i for i in in_years if i % 4 != 1}
    referenced = {i for i in in_journals if len(generated.get_references(i)) >= 10}
    remaining_counts = [
        240,
        len(in_years),
        len(in_journals),
        len(referenced),
        len(referenced & generated.select_corpus(10)),
    ]
    rows = fetch_all(
        warehouse, "SELECT paper_count, lost_count FROM corpus_funnel ORDER BY position"
    )
    assert rows == [
        (n, before - n)
        for before, n in zip([240, *remaining_counts], remaining_counts, strict=False)
    ]
    assert all(lost for _, lost in rows[1:])


def apply_degree_weighting(edges, exponent):
    totals = Counter()
    for endpoints, weight in edges.items():
        totals.update(dict.fromkeys(endpoints, weight))
    mean = sum(totals.values()) / len(totals)
    return {
        (i, j): w * (totals[i] * totals[j] / mean**2) ** exponent for (i, j), w in edges.items()
    }


def test_a_custom_mix_applies_its_citation_share_top_k_and_weighting(warehouse):
    defaults = {"citations": "direct", "merge_small": False, "edges": None, "clusters": None}
    models = [
        defaults | {"name": "nearest", "citation_share": 0, "top_k": 1, "weighting": "raw"},
        defaults | {"name": "even", "citation_share": 0.5, "top_k": 20, "weighting": "degree"},
    ]
    generated = make_random_corpus(4)
    generated.load_into(warehouse, models=models)
    build_tables(warehouse, ["edges"])
    corpus = generated.select_corpus(10)
    closest = {
        make_pair(
            i, min((-s, j) for (k, j), s in generated.scores.items() if k == i and j in corpus)[1]
        )
        for i in corpus
    }
    assert fetch_edges(warehouse, "nearest").keys() == closest
    expected = apply_degree_weighting(generated.compute_edges(corpus)["dc_ra"], -0.5)
    assert fetch_edges(warehouse, "even") == pytest.approx(expected)


@pytest.mark.parametrize("review_references", [25, 0], ids=["dense", "without cocitation"])
def test_atlas_matches_its_definition(warehouse, review_references):
    generated = make_random_corpus(5)
    generated.load_into(warehouse, review_references=review_references)
    build_tables(warehouse, ["edges"])
    corpus = generated.select_corpus(10)
    references = {i: generated.get_references(i) for i in corpus}

    def sum_shared_citations(groups, scale):
        sums = defaultdict(Counter)
        for group in groups:
            for i in group if len(group) <= 40 else ():
                for j in group - {i}:
                    factors = (
                        round(1e5 * scale(end) / math.sqrt(len(group) - 1)) for end in (i, j)
                    )
                    sums[i][j] += math.prod(factors)
        return sums

    def select_strongest(lists, count):
        return {
            (i, j): row[j]
            for i, row in lists.items()
            for j in sorted(row, key=lambda j: (-row[j], j))[:count]
        }

    works = set().union(*references.values())
    citers = [{i for i in corpus if work in references[i]} for work in works]
    coupling = sum_shared_citations(citers, lambda i: len(references[i]) ** -0.5)
    short_lists = [cited for cited in references.values() if len(cited) < review_references]
    cocitation = sum_shared_citations([cited & corpus for cited in short_lists], lambda _: 1)
    lists = {
        i: {j: s for (k, j), s in generated.scores.items() if k == i and j in corpus}
        for i in corpus
    }
    agreement = Counter()
    for (i, j), score in select_strongest(lists, 40).items():
        agreement |= {make_pair(i, j): score * coupling[i][j]}
    published_edges = generated.compute_edges(corpus)
    signals = (
        (0.26, dict.fromkeys(published_edges["dc"], 1)),
        (
            0.23,
            {make_pair(*endpoints): w for endpoints, w in select_strongest(coupling, 20).items()},
        ),
        (
            0.17,
            {make_pair(*endpoints): w for endpoints, w in select_strongest(cocitation, 20).items()},
        ),
        (0.06 if short_lists else 0.06 + 0.17, published_edges["ra"]),
        (0.28, agreement),
    )
    mixed = Counter()
    for fraction, signal in signals:
        total = sum(signal.values())
        mixed.update(
            {endpoints: fraction * len(corpus) * w / total for endpoints, w in signal.items()}
        )
    assert fetch_edges(warehouse, "atlas") == pytest.approx(
        apply_degree_weighting(mixed, 0.15), rel=1e-5
    )


def test_settings_validation_and_sql_list_the_same_built_in_models(warehouse):
    build_tables(warehouse, ["known_models"])
    rows = fetch_all(warehouse, "SELECT model FROM known_models ORDER BY position")
    assert tuple(name for (name,) in rows) == BUILT_IN_MODELS
    assert (len(BUILT_IN_MODELS), BUILT_IN_MODELS[0], BUILT_IN_MODELS[-1]) == (8, "dc", "atlas")
