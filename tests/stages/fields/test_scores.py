"""The vote, F1, transitions and agreement, against values calculated by hand."""

import itertools
import random

import pytest
from sklearn.metrics import f1_score

from tests.support import create_table, derive_tables, fetch_all

PREDICTION_COLUMNS = "doc_id BIGINT, model VARCHAR, field VARCHAR, probability FLOAT"
JOURNAL_FIELD_COLUMNS = "doc_id BIGINT, fields VARCHAR[], era_ids BIGINT[]"
DOCUMENT_FIELD_COLUMNS = "doc_id BIGINT, method VARCHAR, field VARCHAR"


def assign_fields(warehouse, predictions, method, papers=()):
    create_table(warehouse, "documents", "doc_id BIGINT, journal VARCHAR, issns VARCHAR[]", papers)
    create_table(
        warehouse,
        "listed_journals",
        "era_id BIGINT, name VARCHAR, issns VARCHAR[], is_general BOOLEAN",
        [(1, "plos one", ["general"], True), (2, "blood", ["special"], False)],
    )
    create_table(warehouse, "field_predictions", PREDICTION_COLUMNS, predictions)
    derive_tables(warehouse, "document_fields")
    return fetch_all(
        warehouse, f"SELECT doc_id, field FROM document_fields WHERE method = '{method}'"
    )


def test_the_vote_follows_the_papers_two_examples_and_keeps_ties(warehouse):
    votes_by_paper = {
        1: {"title": "Chem", "keywords": "Chem", "abstract": "Bio", "journal": "Bio"},
        2: {"journal": "MD", "keywords": "Psy", "mesh": "Psy", "title": "Psy"},
        3: {"title": "Chem", "abstract": "Bio"},
    }
    rows = [
        (doc_id, *vote, 0.5) for doc_id, votes in votes_by_paper.items() for vote in votes.items()
    ]
    assigned = assign_fields(warehouse, [*rows, (3, "journal", "Psy", 0.49)], "vote")
    assert assigned == [(1, "Bio"), (2, "Psy"), (3, "Bio"), (3, "Chem")]


def test_best_assigns_the_top_field_and_others_above_the_threshold(warehouse):
    rows = [(1, "A", 0.31), (1, "B", 0.8), (1, "C", 0.29), (2, "B", 0.1), (2, "A", 0.05)]
    assigned = assign_fields(warehouse, [(doc_id, "best", *rest) for doc_id, *rest in rows], "best")
    assert assigned == [(1, "B"), (1, "A"), (2, "B")]


def test_the_name_of_a_general_journal_is_ignored(warehouse):
    papers = [(1, None, ["general"]), (2, "PLoS One.", []), (3, "Blood", ["special"])]
    rows = [
        (doc_id, model, model, 0.9) for doc_id in (1, 2, 3) for model in ("best", "best_content")
    ]
    assigned = assign_fields(warehouse, rows, "best", papers)
    assert assigned == [(1, "best_content"), (2, "best_content"), (3, "best")]


def compute_scores(warehouse, true_fields, predictions):
    create_table(
        warehouse, "field_examples", "doc_id BIGINT, fields VARCHAR[]", list(true_fields.items())
    )
    samples = [("random", "test", doc_id) for doc_id in true_fields] + [
        ("random", "stratified", -1)
    ]
    create_table(
        warehouse, "field_samples", "split VARCHAR, sampling VARCHAR, doc_id BIGINT", samples
    )
    create_table(
        warehouse,
        "field_test_predictions",
        f"split VARCHAR, sampling VARCHAR, {PREDICTION_COLUMNS}",
        [("random", "stratified", *prediction, 0.9) for prediction in predictions],
    )
    derive_tables(warehouse, "field_outcomes", "field_scores")
    rows = fetch_all(
        warehouse, "SELECT model, f1, precision, recall, specialist_f1 FROM field_scores"
    )
    return {model: tuple(metrics) for model, *metrics in rows}


def test_f1_is_micro_averaged_and_a_missing_prediction_is_a_false_negative(warehouse):
    true_fields = {1: ["A", "B"], 2: ["A"], 3: ["Multidisciplinary"]}
    predictions = [(1, "title", "A"), (3, "title", "A"), (1, "journal", "C")]
    scores = compute_scores(warehouse, true_fields, predictions)
    assert scores["title"] == scores["vote_content"] == (2 / 6, 1 / 2, 1 / 4, 2 / 4)
    assert scores["vote"] == (0, 0, 0, 0)
    assert scores["mesh"] == (0, None, 0, 0)


def test_f1_agrees_with_scikit_learn(warehouse):
    rng = random.Random(1)
    true_fields = {doc_id: rng.sample("ABCD", rng.randint(1, 3)) for doc_id in range(40)}
    predicted_fields = {doc_id: rng.sample("ABCD", rng.randint(0, 2)) for doc_id in true_fields}
    predictions = [
        (doc_id, "title", field) for doc_id in true_fields for field in predicted_fields[doc_id]
    ]
    true_matrix, predicted_matrix = (
        [[field in fields for field in "ABCD"] for fields in fields_by_paper.values()]
        for fields_by_paper in (true_fields, predicted_fields)
    )
    expected = f1_score(true_matrix, predicted_matrix, average="micro")
    assert compute_scores(warehouse, true_fields, predictions)["title"][0] == pytest.approx(
        expected
    )


def test_transitions_give_each_paper_a_total_weight_of_one(warehouse):
    create_table(warehouse, "reported_documents", "doc_id BIGINT", [(1,), (2,), (3,)])
    create_table(
        warehouse, "journal_fields", JOURNAL_FIELD_COLUMNS, [(1, ["A", "B"], [1]), (2, ["A"], [2])]
    )
    create_table(warehouse, "field_predictions", PREDICTION_COLUMNS, [(1, "journal", "B", 0.9)])
    fields = [
        (1, "best", "A"),
        (2, "best", "B"),
        (3, "best", "B"),
        (1, "vote", "A"),
        (4, "best", "A"),
    ]
    create_table(warehouse, "document_fields", DOCUMENT_FIELD_COLUMNS, fields)
    derive_tables(warehouse, "field_transitions")
    assert fetch_all(warehouse, "FROM field_transitions") == [
        ("best", "A", "A", 0.5, pytest.approx(1 / 3)),
        ("best", "A", "B", 1, pytest.approx(2 / 3)),
        ("best", "B", "A", 0.5, 1),
        ("best", None, "B", 1, 1),
        ("vote", "B", "A", 1, 1),
        ("vote", None, None, 2, 1),
    ]


def test_agreement_matches_a_brute_force_count(warehouse):
    rng = random.Random(2)
    papers = range(24)
    fields = {
        method: {doc_id: rng.sample("ABCD", rng.randint(1, 2)) for doc_id in papers}
        for method in ("journal", "vote", "best")
    }
    del fields["vote"][0]  # Excludes paper 0 for every method.
    citations = rng.sample(list(itertools.permutations(papers, 2)), 60)
    create_table(warehouse, "citations", "citing BIGINT, cited BIGINT", [*citations, (1, 999)])
    clusters = [
        (level, doc_id, doc_id % 4 if level == 1 else 1) for level in (1, 2) for doc_id in papers
    ]
    create_table(warehouse, "edited_memberships", "level INT, doc_id BIGINT, cluster INT", clusters)
    journal_rows = [
        (doc_id, paper_fields, [doc_id % 3]) for doc_id, paper_fields in fields["journal"].items()
    ]
    create_table(warehouse, "journal_fields", JOURNAL_FIELD_COLUMNS, journal_rows)
    assigned = [
        (doc_id, method, field)
        for method in ("vote", "best")
        for doc_id, paper_fields in fields[method].items()
        for field in paper_fields
    ]
    create_table(warehouse, "document_fields", DOCUMENT_FIELD_COLUMNS, assigned)
    create_table(warehouse, "reported_documents", "doc_id BIGINT", [(doc_id,) for doc_id in papers])
    derive_tables(warehouse, "field_agreement")

    def compute_shared_fraction(method, pairs):
        return sum(bool({*fields[method][a]} & {*fields[method][b]}) for a, b in pairs) / len(pairs)

    citation_pairs = [pair for pair in citations if 0 not in pair]
    links = {
        "citation": citation_pairs,
        "citation between journals": [(a, b) for a, b in citation_pairs if a % 3 != b % 3],
        "cluster": [(a, b) for a, b in itertools.permutations(papers[1:], 2) if a % 4 == b % 4],
    }
    rows = fetch_all(warehouse, "FROM field_agreement")
    assert len(rows) == 9
    for link, method, *metrics in rows:
        pairs = links[link]
        observed = compute_shared_fraction(method, pairs)
        by_chance = compute_shared_fraction(method, [(a, b) for a, _ in pairs for _, b in pairs])
        pair_count = len(pairs) / 2 if link == "cluster" else len(pairs)
        assert metrics == pytest.approx(
            [
                pair_count,
                observed,
                by_chance,
                observed / by_chance,
                (observed - by_chance) / (1 - by_chance),
            ]
        )


def test_a_model_that_assigns_almost_no_field_is_untrained(warehouse):
    true_fields = {doc_id: ["A"] for doc_id in range(1, 41)}
    compute_scores(warehouse, true_fields, [(1, "title", "A"), (1, "mesh", "B"), (2, "mesh", "B")])
    query = "SELECT DISTINCT model FROM field_scores WHERE is_trained AND model NOT LIKE 'vote%'"
    assert fetch_all(warehouse, query) == [("mesh",)]


def test_a_field_with_only_false_positives_has_an_f1_of_zero(warehouse):
    fractions = ("abstract", "keywords", "mesh", "two_of_three")
    columns = ", ".join(f"{name}_fraction DOUBLE" for name in fractions)
    create_table(warehouse, "field_metadata", f"field VARCHAR, {columns}", [])
    create_table(warehouse, "field_sizes", "field VARCHAR, example_count INT", [("A", 2), ("B", 1)])
    create_table(
        warehouse,
        "field_outcomes",
        "field VARCHAR, model VARCHAR, split VARCHAR, is_specialist BOOLEAN, "
        "true_count INT, given_count INT, hit_count INT",
        [("A", "best", "journal", True, 0, 3, 0)],
    )
    assert [row["f1"] for row in warehouse.fetch_rows("reports/fields/labels")] == [0, None]
