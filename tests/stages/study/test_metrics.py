"""The metrics of a whole study on a random corpus, each recomputed without SQL."""

import math
from collections import Counter, defaultdict

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from pipeline.engine.runner import build_tables
from pipeline.workflows.connection import open_warehouse
from tests.stages.study.corpora import find_pairs_with_common_group, make_random_corpus
from tests.support import create_table, derive_tables, fetch_all

DATASET = make_random_corpus(7, size=600)
CORPUS_IDS = DATASET.select_corpus(10)
EDGES = DATASET.compute_edges(CORPUS_IDS)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    with open_warehouse(tmp_path_factory.mktemp("study") / "s.duckdb", write=True) as warehouse:
        DATASET.load_into(warehouse, seeds=2, cluster_size=6, review_references=25)
        tables = ["relative_accuracy", "model_overlap", "cluster_dominance", "model_differences"]
        build_tables(warehouse, [*tables, "memberships", "seed_overlap"])
        yield warehouse


def get_assignments(study, run_id, level=1):
    where = f"run_id = {run_id} AND level = {level}"
    return dict(fetch_all(study, f"SELECT doc_id, cluster FROM run_memberships WHERE {where}"))


def compute_intra_cluster_fraction(weights, assignments):
    return sum(w for (i, j), w in weights.items() if assignments[i] == assignments[j]) / sum(
        weights.values()
    )


def compute_herfindahl(reviews, assignments, held_out_ids=frozenset()):
    cluster_counts = [
        Counter(assignments[j] for j in DATASET.get_references(i) & CORPUS_IDS - held_out_ids)
        for i in reviews
    ]
    return np.mean(
        [sum((n / counts.total()) ** 2 for n in counts.values()) for counts in cluster_counts]
    )


def test_accuracy_of_every_model_and_level(study):
    references = {i: DATASET.get_references(i) for i in CORPUS_IDS}
    reviews = [
        i for i, cited in references.items() if len(cited) >= 25 and len(cited & CORPUS_IDS) >= 10
    ]
    grant_pairs = dict.fromkeys(find_pairs_with_common_group(DATASET.grants, CORPUS_IDS), 1)
    rows = fetch_all(
        study,
        "SELECT position, level, granularity, herfindahl, ra_fraction, grant_fraction, "
        "review_count, grant_pair_count FROM accuracy JOIN models USING (model)",
    )
    assert len(rows) == 8 * 3
    for run_id, level, *actual in rows:
        assignments = get_assignments(study, run_id, level)
        assert assignments.keys() == CORPUS_IDS
        assert actual == pytest.approx(
            [
                len(CORPUS_IDS) / sum(size**2 for size in Counter(assignments.values()).values()),
                compute_herfindahl(reviews, assignments),
                compute_intra_cluster_fraction(EDGES["ra"], assignments),
                compute_intra_cluster_fraction(grant_pairs, assignments),
                len(reviews),
                len(grant_pairs),
            ]
        )


def test_levels_nest_and_clusters_are_numbered_by_size(study):
    for run_id in range(1, 9):
        for level in (1, 2):
            fine, coarse = (
                get_assignments(study, run_id, level),
                get_assignments(study, run_id, level + 1),
            )
            assert len({(fine[i], coarse[i]) for i in fine}) == max(fine.values())
            sizes = [size for _, size in sorted(Counter(fine.values()).items())]
            assert sizes == sorted(sizes, reverse=True)


def test_relative_accuracy_divides_by_the_baselines_curve(study):
    ratios = defaultdict(list)
    for metric, baseline in (
        ("herfindahl", "edc"),
        ("ra_fraction", "ra"),
        ("grant_fraction", "edc"),
    ):
        rows = fetch_all(study, f"SELECT model, level, ln(granularity), {metric} FROM accuracy")
        line = np.polyfit(*np.array([row[2:] for row in rows if row[0] == baseline]).T, 1)
        for model, level, x, y in rows:
            if level == 1:
                ratios[model].append(y / np.polyval(line, x))
    for model, *actual in fetch_all(study, "FROM relative_accuracy"):
        assert actual == pytest.approx([*ratios.pop(model), np.mean(actual[:3])])
    assert not ratios


def test_ari_matches_scikit_learn(study):
    rows = fetch_all(study, "SELECT run_a, run_b, ari FROM run_overlap")
    assert len(rows) == 28 + 8
    for run_a, run_b, ari in rows:
        labels = (
            [assignments[i] for i in CORPUS_IDS]
            for assignments in (get_assignments(study, run_a), get_assignments(study, run_b))
        )
        assert ari == pytest.approx(adjusted_rand_score(*labels))


def test_rearranged_follows_the_least_squares_cubic(study):
    cubic = np.polyfit(
        *np.array(fetch_all(study, "SELECT ari, shuffled_fraction FROM shuffle_calibration")).T, 3
    )
    ari, rearranged = np.array(fetch_all(study, "SELECT ari, rearranged FROM model_overlap")).T
    assert rearranged == pytest.approx(np.polyval(cubic, ari).clip(0, 1), abs=1e-6)


def test_dominance_is_internal_weight_over_incident_weight(study):
    assignments = get_assignments(study, 7)

    def compute_cohesion(model, cluster_id):
        edges = [
            (sum(assignments[i] == cluster_id for i in pair), w) for pair, w in EDGES[model].items()
        ]
        internal_weight = sum(weight for end_count, weight in edges if end_count == 2)
        return internal_weight / sum(weight for end_count, weight in edges if end_count)

    rows = fetch_all(
        study, "SELECT cluster, difference FROM cluster_dominance WHERE model = 'dc_ra'"
    )
    assert dict(rows) == pytest.approx(
        {
            cluster_id: compute_cohesion("ra", cluster_id) - compute_cohesion("dc", cluster_id)
            for cluster_id in assignments.values()
        }
    )


def test_held_out_reviews_are_singletons_in_held_out_runs(study):
    held_out_ids = {
        doc_id for (doc_id,) in fetch_all(study, "SELECT doc_id FROM reviews WHERE is_held_out")
    }
    rows = fetch_all(
        study,
        "SELECT run_id, score FROM run_scores JOIN runs USING (run_id) "
        "WHERE metric = 'held_out_herfindahl' AND level = 1 AND is_leiden",
    )
    assert len(held_out_ids) >= 30 and len(rows) >= 8
    for run_id, score in rows:
        assignments = get_assignments(study, run_id)
        sizes = Counter(assignments.values())
        assert all(sizes[assignments[i]] == 1 for i in held_out_ids)
        assert score == pytest.approx(compute_herfindahl(held_out_ids, assignments, held_out_ids))


def test_author_scores_are_interpolated_between_levels(study):
    authorships = {
        (name.strip(), i) for i, names in DATASET.authors.items() for name in names.split(";")
    }
    author_pairs = dict.fromkeys(find_pairs_with_common_group(authorships, CORPUS_IDS), 1)
    [(granularity, score, low, high)] = fetch_all(
        study,
        "SELECT granularity, score, bootstrap_low, bootstrap_high FROM fair_accuracy "
        "WHERE model = 'edc' AND judge = 'author_fraction'",
    )
    seed_scores = []
    for (run_id,) in fetch_all(
        study, "SELECT run_id FROM runs WHERE model = 'edc' AND NOT is_held_out"
    ):
        granularities = fetch_all(
            study, f"SELECT level, granularity FROM run_levels WHERE run_id = {run_id}"
        )
        curve = sorted(
            (
                math.log(g),
                compute_intra_cluster_fraction(author_pairs, get_assignments(study, run_id, level)),
            )
            for level, g in granularities
        )
        assert curve[0][0] <= math.log(granularity) <= curve[-1][0]
        seed_scores.append(np.interp(math.log(granularity), *zip(*curve, strict=True)))
    assert score == pytest.approx(np.mean(seed_scores))
    assert low < score < high


def test_with_one_level_models_are_compared_at_the_reference_granularity(warehouse):
    runs = [(7, "dc_ra", True, True), (8, "atlas", True, True), (208, "atlas", True, False)]
    create_table(warehouse, "runs", "run_id INT, model TEXT, is_leiden BOOL, is_main BOOL", runs)
    levels = [(7, 1, 0.012), (8, 1, 0.0118), (208, 1, 0.008)]
    create_table(warehouse, "run_levels", "run_id INT, level INT, granularity DOUBLE", levels)
    reached = [(7, 1, True), (8, 1, True)]
    create_table(warehouse, "study_resolutions", "run_id INT, level INT, is_reached BOOL", reached)
    create_table(warehouse, "reference_model", "run_id INT, model TEXT", [(7, "dc_ra")])
    for level_count, granularity in ((1, 0.012), (2, 0.008)):
        create_table(warehouse, "study_targets", "level INT", [(1,), (2,)][:level_count])
        derive_tables(warehouse, "comparison_points")
        assert dict(fetch_all(warehouse, "FROM comparison_points")) == {
            "dc_ra": granularity,
            "atlas": granularity,
        }


def test_the_shuffled_baseline_keeps_sizes_and_is_worse_than_every_model(study):
    assert Counter(get_assignments(study, 0).values()) == Counter(
        get_assignments(study, 7).values()
    )
    outcomes = "SELECT outcome FROM model_differences WHERE judge = 'independent'"
    assert fetch_all(study, f"{outcomes} AND model_a = 'shuffled'") == [("worse",)] * 8
