"""Selection, assignment and scores of the four-digit groups, against values calculated by hand."""

from tests.stages.fields.test_scores import PREDICTION_COLUMNS
from tests.support import create_table, derive_tables, fetch_all

DENTISTRY, NURSING, ECOLOGY = "1105 Dentistry", "1110 Nursing", "0602 Ecology"


def sample_papers(warehouse, folds_by_label):
    """Create one paper, in a journal of its own, per label and fold. Return the sampled labels."""
    papers = list(
        enumerate((label, fold) for label, folds in folds_by_label.items() for fold in folds)
    )
    for table, columns, rows in (
        ("field_readiness", "origin VARCHAR", [("trained",)]),
        ("listed_groups", "era_id INT, label VARCHAR", [(n, label) for n, (label, _) in papers]),
        ("journal_fields", "doc_id INT, era_ids INT[]", [(n, [n]) for n, _ in papers]),
        (
            "field_examples",
            "doc_id INT, journal_fold INT, shuffle_key INT",
            [(n, fold, n) for n, (_, fold) in papers],
        ),
    ):
        create_table(warehouse, table, columns, rows)
    tables = ("field_group_examples", "field_group_samples")
    derive_tables(warehouse, *tables, field_min_papers=4, field_sample_size=5)
    return dict(
        fetch_all(warehouse, "SELECT labels[1], count(*) FROM field_group_samples GROUP BY 1")
    )


def test_a_group_needs_enough_papers_in_three_folds_of_journals(warehouse):
    folds = {DENTISTRY: [1, 2, 3, 3], NURSING: [1, 2, 3, 4, 5, 5, 5], ECOLOGY: [1, 1, 2, 2]}
    sampled = sample_papers(warehouse, folds | {"0101 Pure Mathematics": [1, 2, 3]})
    assert sampled == {DENTISTRY: 4, NURSING: 5, None: 7}


def test_one_trainable_group_gives_no_sample(warehouse):
    assert sample_papers(warehouse, {DENTISTRY: [1, 2, 3, 3], ECOLOGY: [1]}) == {}


def test_a_group_needs_a_probability_of_03_and_ignores_the_name_of_a_broad_journal(warehouse):
    papers = [(1, "PLoS One", []), (2, "Blood", []), (3, "Blood", []), (4, "Chem", [])]
    create_table(warehouse, "documents", "doc_id BIGINT, journal VARCHAR, issns VARCHAR[]", papers)
    journal_columns = "era_id BIGINT, name VARCHAR, issns VARCHAR[], is_general BOOLEAN"
    journals = [(1, "plos one", [], True), (2, "blood", [], False), (3, "chem", [], False)]
    create_table(warehouse, "listed_journals", journal_columns, journals)
    create_table(warehouse, "listed_groups", "era_id BIGINT", [(1,), (2,)])
    predictions = [
        (doc_id, *prediction)
        for doc_id, joint, content in ((1, 0.9, 0.5), (2, 0.3, 0.9), (3, 0.29, 0.9), (4, 0.9, 0.2))
        for prediction in (("group", NURSING, joint), ("group_content", DENTISTRY, content))
    ]
    create_table(warehouse, "field_group_predictions", PREDICTION_COLUMNS, predictions)
    derive_tables(warehouse, "broad_journals", "document_field_groups")
    assert fetch_all(warehouse, "FROM document_field_groups") == [
        (1, "Dentistry", "1105", 0.5),
        (2, "Nursing", "1110", 0.3),
    ]


def test_scores_count_a_match_with_any_group_of_the_journal(warehouse):
    samples = [(1, [DENTISTRY, NURSING]), (2, [NURSING]), (3, [NURSING]), (4, [])]
    create_table(warehouse, "field_group_samples", "doc_id BIGINT, labels VARCHAR[]", samples)
    predictions = [(1, DENTISTRY, 0.9), (2, NURSING, 0.5), (3, NURSING, 0.2), (4, DENTISTRY, 0.4)]
    rows = [(doc_id, "group", *rest) for doc_id, *rest in predictions]
    create_table(warehouse, "field_test_predictions", PREDICTION_COLUMNS, rows)
    derive_tables(warehouse, "field_group_scores")
    assert fetch_all(warehouse, "FROM field_group_scores WHERE model = 'group'") == [
        ("group", None, None, 4, 3, 2, 2 / 3, 1 / 2),
        ("group", "Dentistry", "1105", 1, 2, 1, 1 / 2, 1),
        ("group", "Nursing", "1110", 3, 1, 1, 1, 1 / 3),
    ]
