"""The SQL files reproduce values published in Boyack & Klavans (2020) and worked examples."""

import math

import numpy as np
import pytest

from pipeline.engine.sql_files import get_sql_file
from tests.support import create_table, derive_tables, fetch_all

RUN_COLUMNS = "run_id INT, model TEXT, is_main BOOL, is_held_out BOOL, is_leiden BOOL"
ALL_RUNS = {"first_run": 0, "last_run": 999}


def test_counts_70_20_10_give_a_herfindahl_of_054(warehouse):
    create_table(warehouse, "runs", RUN_COLUMNS, [(1, "dc", True, False, True)])
    create_table(
        warehouse, "reviews", "doc_id INT, is_held_out BOOL, bucket INT", [(500, False, 0)]
    )
    create_table(
        warehouse, "review_references", "citing INT, cited INT", [(500, i) for i in range(100)]
    )
    members = [(1, 1, i, (i >= 70) + (i >= 90)) for i in range(100)]
    create_table(
        warehouse, "run_memberships", "run_id INT, level INT, doc_id INT, cluster INT", members
    )
    derive_tables(warehouse, "review_evidence_counts", **ALL_RUNS)
    assert fetch_all(warehouse, "SELECT numerator / denominator FROM review_evidence_counts") == [
        (0.54,)
    ]


def compute_relative_accuracy(
    warehouse, points, usable=("herfindahl", "ra_fraction", "grant_fraction")
):
    columns = "granularity DOUBLE, herfindahl DOUBLE, ra_fraction DOUBLE, grant_fraction DOUBLE"
    create_table(warehouse, "accuracy", f"model TEXT, level INT, {columns}", points)
    baselines = {"herfindahl": "edc", "ra_fraction": "ra", "grant_fraction": "edc"}
    metrics = [(metric, baseline, metric in usable) for metric, baseline in baselines.items()]
    create_table(warehouse, "metrics", "metric TEXT, baseline TEXT, is_usable BOOL", metrics)
    derive_tables(
        warehouse, "known_models", "models", "accuracy_points", "baseline_fits", "relative_accuracy"
    )
    return {row[0]: row[1:] for row in fetch_all(warehouse, "FROM relative_accuracy")}


def test_a_curve_that_passes_near_zero_is_excluded_from_the_average(warehouse):
    # The grant line is 0.4 + 0.5·log10(0.01/G): below zero at EDC's level 1, and 0.05 at DC's.
    grants = {1: 0.1, 2: 0.0, 3: 1.1}
    points = [("edc", level, 10.0**-level, 0.2, None, grants[level]) for level in grants]
    actual = compute_relative_accuracy(warehouse, [*points, ("dc", 1, 10**-1.3, 0.1, None, 0.5)])
    assert actual["dc"] == pytest.approx((0.5, None, 10, 0.5))
    assert actual["edc"] == pytest.approx((1, None, None, 1))


def test_equation_10_gives_0972(warehouse):
    curve = [
        ("edc", level, 10.0**-power, -0.0313 * math.log(10.0**-power) - 0.0843, None, None)
        for level, power in enumerate((3, 4, 5), 1)
    ]
    actual = compute_relative_accuracy(
        warehouse, [*curve, ("dc", 1, 0.00117161, 0.1234, None, None)]
    )
    assert round(actual["dc"][0], 3) == 0.972
    [fit] = fetch_all(warehouse, "SELECT slope, intercept, r_squared FROM baseline_fits")
    assert fit == pytest.approx((-0.0313, -0.0843, 1))


def test_table_2s_averages_follow_from_its_rows(warehouse):
    derive_tables(warehouse, "published_results")
    table = fetch_all(
        warehouse,
        "SELECT model, herfindahl, ra_fraction / 0.988, grant_fraction, average "
        "FROM published_results",
    )
    # With one level each baseline is flat, at its score; RA's score is 0.988 of its curve.
    actual = compute_relative_accuracy(
        warehouse, [(model, 1, 0.001, *values) for model, *values, _ in table]
    )
    for model, _, ra_fraction, _, average in table:
        assert actual[model][3] - 0.012 * ra_fraction / 3 == pytest.approx(average, abs=0.0006)


def test_unusable_or_undefined_metrics_are_excluded_from_the_average(warehouse):
    edc_points = [("edc", level, 10.0**-level, 0.2, None, level / 10) for level in (1, 2, 3)]
    points = [*edc_points, ("ra", 1, 0.1, 0.1, 0.5, 0.1), ("dc", 1, 1.5, 0.6, 0.25, 0.1)]
    actual = compute_relative_accuracy(warehouse, points, usable=("ra_fraction", "grant_fraction"))
    # The grant curve is below zero at DC's granularity, and the Herfindahl has too few reviews.
    assert actual["dc"] == pytest.approx((3, 0.5, None, 0.5))


def test_shuffling_many_small_clusters_gives_table_4(warehouse):
    warehouse.db.execute("""
        CREATE TABLE run_clusters AS
        SELECT 7 AS run_id, range AS doc_id, range // 50 AS cluster_1 FROM range(20000);
        CREATE TABLE cluster_sizes AS
        SELECT 7 AS run_id, 1 AS level, range AS cluster, 50 AS size FROM range(400);
        CREATE TABLE reference_model AS SELECT 7 AS run_id;
    """)
    derive_tables(warehouse, "shuffle_calibration")
    actual = [ari for (ari,) in fetch_all(warehouse, "SELECT ari FROM shuffle_calibration")]
    assert actual == pytest.approx([0.98, 0.96, 0.902, 0.81, 0.64, 0.49, 0.36, 0.25], abs=0.002)


def test_table_4_gives_the_published_cubic_which_turns_table_3_into_table_5(warehouse):
    # The paper prints 0.258 for the last, which is inconsistent with its cubic.
    aris = [0.98, 0.96, 0.902, 0.81, 0.64, 0.49, 0.36, 0.25]
    fractions = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5]
    create_table(
        warehouse,
        "shuffle_calibration",
        "ari DOUBLE, shuffled_fraction DOUBLE",
        [*zip(aris, fractions, strict=True)],
    )
    derive_tables(warehouse, "shuffle_fit", "published_overlap")
    [fit] = fetch_all(warehouse, "SELECT cubic, quadratic, linear, constant FROM shuffle_fit")
    published_coefficients = (-0.2522, 0.7637, -1.2901, 0.7782)
    assert np.polyval(fit, aris) == pytest.approx(
        np.polyval(published_coefficients, aris), abs=0.0005
    )
    create_table(
        warehouse,
        "shuffle_fit",
        "cubic REAL, quadratic REAL, linear REAL, constant REAL",
        [published_coefficients],
    )
    warehouse.execute_file("overlap/macros/estimate_rearranged_fraction")
    rows = fetch_all(
        warehouse,
        "SELECT estimate_rearranged_fraction(ari, shuffle_fit), 1 - sqrt(ari), rearranged "
        "FROM published_overlap, shuffle_fit",
    )
    assert len(rows) == 21
    for fitted, approximated, expected in rows:
        assert fitted == pytest.approx(expected, abs=0.001)
        assert approximated == pytest.approx(expected, abs=0.0025)


def test_ari_does_not_overflow_at_nine_million_papers(warehouse):
    counts = [(1, 1, 1, 4_000_000), (1, 1, 2, 500_000), (1, 2, 1, 500_000), (1, 2, 2, 4_000_000)]
    create_table(
        warehouse, "counts", "comparison INT, cluster_a INT, cluster_b INT, size BIGINT", counts
    )
    warehouse.db.execute(get_sql_file("overlap/macros/compute_adjusted_rand_index").text)
    # For two equal halves with a ninth moved, ARI tends to (1 − 2/9)².
    assert fetch_all(warehouse, "FROM compute_adjusted_rand_index('counts')") == [
        (1, pytest.approx(49 / 81))
    ]


def test_a_difference_within_the_margin_is_a_tie(warehouse):
    means = {"a": 1.0, "b": 1.05, "c": 1.2}
    offsets = (-0.02, 0, 0.02)
    seeds = [
        ("j", model, seed, mean + offsets[seed])
        for model, mean in means.items()
        for seed in range(3)
    ]
    create_table(warehouse, "seed_scores", "metric TEXT, model TEXT, seed INT, ratio DOUBLE", seeds)
    draws = [
        ("j", model, draw, mean + offsets[draw] * (model != "a"))
        for model, mean in means.items()
        for draw in range(3)
    ]
    create_table(
        warehouse, "bootstrap_scores", "metric TEXT, model TEXT, resample INT, ratio DOUBLE", draws
    )
    mean_scores = [("j", model, mean, 3) for model, mean in means.items()]
    create_table(
        warehouse,
        "fair_accuracy",
        "judge TEXT, model TEXT, ratio DOUBLE, seed_count INT",
        mean_scores,
    )
    create_table(warehouse, "metrics", "metric TEXT, is_usable BOOL", [("j", True)])
    derive_tables(warehouse, "model_differences")
    # Student's t for six degrees of freedom is 2.447.
    margin = pytest.approx(math.hypot(1.96 * 0.02, 2.447 * 0.02 * math.sqrt(2 / 3)), rel=0.002)
    rows = fetch_all(
        warehouse,
        "SELECT margin, outcome FROM model_differences WHERE model_b = 'a' ORDER BY model_a",
    )
    assert rows == [(margin, "tie"), (margin, "better")]


def test_the_paper_preset_targets_counts_of_clusters_of_fifty(warehouse):
    warehouse.db.execute("CREATE TABLE corpus AS SELECT range AS doc_id FROM range(9000000)")
    derive_tables(warehouse, "study_targets", cluster_size=450, cluster_by="count")
    assert fetch_all(warehouse, "SELECT target_value, min_size FROM study_targets") == [
        (20000, 50),
        (2000, 50),
        (200, 50),
    ]
    derive_tables(warehouse, "study_targets")
    targets = [
        target for (target,) in fetch_all(warehouse, "SELECT target_value FROM study_targets")
    ]
    assert targets == pytest.approx([1 / 900, 1 / 9000, 1 / 90000])
