"""Selection of the study's findings from small input tables, and their wording."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import spearmanr

from pipeline.reports.rendering import get_template
from tests.support import create_table

PLAIN_MARKUP = SimpleNamespace(strong=str, code=str, link=lambda text, anchor: text)
INPUT_TABLES = """
    CREATE TABLE models (model, label, position, is_paper, weighting) AS
    VALUES ('dc', 'DC', 1, true, 'raw'), ('ra', 'RA', 2, true, 'raw'),
        ('dc_ra', 'DC+RA', 3, true, 'raw'), ('atlas', 'Atlas', 4, false, 'atlas');
    CREATE TABLE reference_model AS SELECT 'dc_ra' AS model, 'DC+RA' AS label;
    CREATE TABLE corpus AS SELECT range AS doc_id FROM range(500);
    CREATE TABLE model_graphs AS SELECT 'dc' AS model, 40 AS pair_count;
    CREATE TABLE study_resolutions AS SELECT 1 AS run_id, 1 AS level, true AS is_reached;
    CREATE TABLE skipped_models (model TEXT, reason TEXT);
    CREATE TABLE metrics AS SELECT *, metric AS label, NULL::TEXT AS bias FROM (VALUES
        (1, 'herfindahl', 50, 'reviews', 'dc', false, true),
        (2, 'ra_fraction', 900, 'text pairs', 'ra', false, true),
        (3, 'grant_fraction', 2, 'shared grants', 'dc', false, false),
        (4, 'author_fraction', 70, 'shared authors', NULL, true, true)
    ) AS _ (position, metric, evidence_count, evidence_unit, baseline, is_independent, is_usable);
    CREATE TABLE baseline_fits AS
    SELECT metric, 0 AS slope, 0.5 AS intercept FROM metrics WHERE baseline IS NOT NULL;
    CREATE TABLE accuracy_points AS
    SELECT model, metric, 1 AS level, 0.1 AS granularity, 0.5 AS score FROM models, baseline_fits;
    CREATE TABLE relative_accuracy (model, average) AS
    VALUES ('dc', 0.9), ('ra', 0.8), ('dc_ra', 0.95), ('atlas', 0.99);
    CREATE TABLE fair_accuracy (judge, model, ratio, seed_count) AS
    VALUES ('independent', 'atlas', 1.1, 3), ('independent', 'dc_ra', 1, 3),
        ('independent', 'dc', 0.9, 3), ('independent', 'ra', 0.8, 3),
        ('independent', 'shuffled', 0.1, 1), ('author_fraction', 'dc', 1, 3), ('paper', 'dc', 1, 3);
    CREATE TABLE model_differences (judge, model_a, model_b, outcome) AS
    VALUES ('independent', 'atlas', 'dc_ra', 'better'), ('independent', 'atlas', 'dc', 'better'),
        ('independent', 'atlas', 'ra', 'better'), ('paper', 'dc_ra', 'dc', 'worse');
    CREATE TABLE model_overlap (model_a, model_b, ari, rearranged, is_extrapolated) AS
    VALUES ('dc', 'ra', 0.49, 0.3, false);
    CREATE TABLE seed_overlap AS SELECT 'dc_ra' AS model, 0.05::DOUBLE AS rearranged;
    -- Citations dominate in every cluster, but less so in large ones.
    CREATE TABLE cluster_dominance AS
    SELECT 'dc_ra' AS model, 1 AS size_bin, 100 - range AS size, -(range + 1) / 100 AS difference
    FROM range(80);
"""
SIGNIFICANT_LEAD = "larger than the noise"


@pytest.fixture
def render_findings(warehouse):
    """A function that applies SQL `changes` to INPUT_TABLES and returns text by finding kind."""
    warehouse.db.execute(INPUT_TABLES)
    template = get_template("study/findings.j2", is_html=False).module

    def render_with_changes(*changes):
        for statement in changes:
            warehouse.db.execute(statement)
        rows = warehouse.fetch_rows("reports/study/findings")
        assert [row["position"] for row in rows] == list(range(1, len(rows) + 1))
        return {row["kind"]: template.render_finding(row, PLAIN_MARKUP) for row in rows}

    return render_with_changes


def test_findings_are_ordered_and_recommend_one_model(render_findings):
    findings = render_findings()
    assert list(findings) == [
        "recommendation",
        "citation_text_overlap",
        "seed_variation",
        "dominance_trend",
    ]
    assert findings["recommendation"] == (
        "Use Atlas for these papers. It scores highest, 10% above DC+RA, on evidence that no model "
        "saw: 70 shared authors. At equal cluster size its lead is larger than the noise of seeds "
        "and sampling."
    )
    assert "as if 30% of the papers" in findings["citation_text_overlap"]
    assert "of DC+RA as if 5% of the papers" in findings["seed_variation"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("UPDATE model_differences SET outcome = 'tie' WHERE model_b = 'dc'", "it ties with DC:"),
        ("UPDATE fair_accuracy SET seed_count = 1", "The comparison has one seed"),
        (
            "DELETE FROM fair_accuracy WHERE model = 'ra';"
            "DELETE FROM model_differences WHERE model_b = 'ra'",
            "RA could not be compared",
        ),
    ],
)
def test_a_significant_lead_needs_several_seeds_and_every_model(render_findings, change, expected):
    text = render_findings(change)["recommendation"]
    assert expected in text and SIGNIFICANT_LEAD not in text


def test_published_metrics_decide_only_without_independent_evidence(render_findings):
    text = render_findings("DELETE FROM fair_accuracy WHERE judge != 'paper'")["recommendation"]
    assert text.startswith("Use DC+RA for these papers. No comparison on independent evidence")
    assert "50 reviews and 900 text pairs. At equal cluster size it is behind DC. RA could" in text
    assert text.endswith("run-all --model dc_ra builds the topic map with it.")
    # A curve at zero removes the second of the two usable metrics from the average.
    findings = render_findings(
        "UPDATE baseline_fits SET intercept = 0 WHERE metric = 'herfindahl'",
        "UPDATE metrics SET is_usable = false WHERE is_independent",
    )
    assert findings["no_recommendation"].endswith("This corpus has too little.")


def test_a_dominance_trend_is_found_where_citations_dominate_every_cluster(render_findings):
    text = render_findings()["dominance_trend"]
    assert text.startswith("Text matters more in large clusters")
    assert text.endswith("is 1.00. Text is more cohesive in 0 of them, and citations in 80.")
    findings = render_findings("UPDATE cluster_dominance SET difference = -1 - difference")
    assert findings["dominance_trend"].startswith("Text matters more in small clusters")
    findings = render_findings("UPDATE cluster_dominance SET difference = abs(size - 60.5)")
    assert "no significant trend" in findings["dominance_trend"]
    assert "dominance_trend" not in render_findings("UPDATE cluster_dominance SET difference = 0")


@pytest.mark.parametrize("slope", [0, 1])
def test_the_dominance_trend_is_spearmans_correlation(warehouse, render_findings, slope):
    sizes, noise = np.random.default_rng(1).integers(10, size=(2, 60))
    differences = slope * sizes + noise
    rows = [("dc_ra", 1, *row) for row in zip(sizes.tolist(), differences.tolist(), strict=True)]
    columns = "model TEXT, size_bin INT, size INT, difference DOUBLE"
    create_table(warehouse, "cluster_dominance", columns, rows)
    finding = warehouse.fetch_rows("reports/study/findings")[-1]
    expected = spearmanr(sizes, differences)
    assert finding["correlation"] == pytest.approx(expected.statistic)
    assert finding["is_significant"] == (expected.pvalue < 0.05) == bool(slope)


def test_maps_that_differ_less_than_two_seeds_are_not_called_different(render_findings):
    assert "give different maps" in render_findings()["citation_text_overlap"]
    findings = render_findings("INSERT INTO seed_overlap VALUES ('dc', 0.35)")
    assert "give similar maps" in findings["citation_text_overlap"]


def test_an_off_target_citation_model_is_not_compared_with_text(render_findings):
    findings = render_findings("UPDATE study_resolutions SET is_reached = false")
    assert "citation_text_overlap" not in findings
    assert findings["off_target_models"].startswith("DC could not reach")
    assert "500 papers, and 40 citation links between them" in findings["off_target_models"]


def test_skipped_models_are_grouped_by_reason(warehouse, render_findings):
    reasons = [("ra", "no related scores"), ("dc_ra", "no related scores")]
    create_table(warehouse, "skipped_models", "model TEXT, reason TEXT", reasons)
    expected = "The study skipped RA and DC+RA: no related scores."
    assert render_findings()["skipped_models"] == expected
