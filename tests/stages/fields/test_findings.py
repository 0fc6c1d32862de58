"""Selection of the fields report's findings, against values calculated by hand."""

import pytest

from tests.support import create_table

INPUT_COLUMNS = {
    "reported_documents": "doc_id BIGINT",
    "field_sizes": "field VARCHAR",
    "field_transitions": "method VARCHAR, article_field VARCHAR, paper_count DOUBLE, "
    "journal_field VARCHAR",
    "document_fields": "doc_id BIGINT, method VARCHAR, position INT, field VARCHAR, "
    "probability DOUBLE",
    "document_field_groups": "doc_id BIGINT, field_group VARCHAR, field_group_code VARCHAR",
    "field_open_access": "field VARCHAR, year INT, paper_count INT, open_access_count INT, "
    "open_access_fraction DOUBLE, open_access_low DOUBLE, open_access_high DOUBLE, "
    "free_count INT, free_fraction DOUBLE",
    "journal_fields": "doc_id BIGINT, fields VARCHAR[]",
    "field_scores": "split VARCHAR, model VARCHAR, f1 DOUBLE, specialist_f1 DOUBLE, "
    "sampling VARCHAR, is_trained BOOLEAN",
    "field_agreement": "link VARCHAR, method VARCHAR, pair_count BIGINT, shared_fraction DOUBLE, "
    "chance_fraction DOUBLE, lift DOUBLE, kappa DOUBLE",
}


def select_findings(warehouse, **rows_by_table):
    """The non-NULL values of each finding, by kind."""
    for table, columns in INPUT_COLUMNS.items():
        create_table(warehouse, table, columns, rows_by_table.get(table, []))
    return {
        row.pop("kind"): {name: value for name, value in row.items() if value is not None}
        for row in warehouse.fetch_rows("reports/fields/findings")
    }


def create_agreement_rows(pair_count):
    return [
        ("citation", "journal", pair_count, 0.5, 0.25, 2, 1 / 3),
        ("citation", "best", pair_count, 0.75, 0.5, 1.5, 0.5),
    ]


def test_findings_have_the_expected_order_and_values(warehouse):
    findings = select_findings(
        warehouse,
        field_sizes=[("A",), ("B",), ("C",)],
        field_transitions=[("best", "B", 3, "A"), ("best", "A", 1, "A"), ("best", None, 4, None)],
        document_fields=[
            (1, "best", 1, "A", 0.29),
            (2, "best", 1, "B", 0.3),
            (3, "best", 1, "B", 1),
            (4, "best", 1, "B", 0.1),
        ],
        reported_documents=[(1,), (2,), (3,)],
        document_field_groups=[(1, "Ecology", "0602"), (4, "Nursing", "1110")],
        field_open_access=[(None, None, 40, 10, 0.2, 0.1, 0.5, 20, 0.5)],
        journal_fields=[(1, ["A"]), (2, ["A"]), (3, [])],
        field_scores=[
            ("journal", "best", 0.6, 0.7, "stratified", True),
            ("journal", "vote", 0.4, 0.5, "stratified", True),
            ("journal", "vote", 0.3, 0.35, "stratified", True),
            ("random", "vote", 0.9, 0.9, "stratified", True),
        ],
        field_agreement=create_agreement_rows(30),
    )
    assert [values.pop("position") for values in findings.values()] == [1, 2, 3, 5, 6, 9, 10]
    assert findings == {
        "largest_fields": {
            "field": "B",
            "paper_fraction": 3 / 8,
            "second_field": "A",
            "second_fraction": 1 / 8,
        },
        "largest_groups": {"field_group": "Ecology", "paper_fraction": 1 / 3},
        "open_access": {"rate": 0.2, "is_lower_bound": False, "paper_count": 10},
        "journal_match": {"paper_fraction": 1 / 2},
        "held_out_accuracy": {
            "best_f1": 0.6,
            "vote_f1": 0.4,
            "best_specialist_f1": 0.7,
            "vote_specialist_f1": 0.5,
        },
        "citation_agreement": pytest.approx(
            {"journal_ratio": 1.5, "kappa": 0.5, "journal_kappa": 1 / 3}
        ),
        "low_confidence": {"paper_count": 1},
    }


def test_the_largest_group_precedes_a_largest_field_that_names_no_subject(warehouse):
    field = "Other Medical and Health Sciences"
    findings = select_findings(
        warehouse,
        field_sizes=[(field,)],
        field_transitions=[("best", field, 1, field)],
        reported_documents=[(1,)],
        document_field_groups=[(1, "Dentistry", "1105")],
    )
    assert list(findings) == ["largest_groups", "largest_fields"]


def test_findings_without_enough_data_are_omitted(warehouse):
    findings = select_findings(
        warehouse,
        field_sizes=[("A",)],
        field_scores=[("random", "best", 0.9, 0.9, "stratified", True)],
        field_agreement=create_agreement_rows(29),
    )
    assert findings == {}


def test_an_untrained_vote_is_named_and_its_lead_in_the_random_split_is_explained(warehouse):
    findings = select_findings(
        warehouse,
        field_scores=[
            ("journal", "best", 0.6, 0.6, "all", True),
            ("journal", "vote", 0.01, 0.01, "stratified", False),
            ("random", "best", 0.6, 0.6, "all", True),
            ("random", "vote", 0.8, 0.8, "stratified", True),
            ("random", "journal", 0.9, 0.9, "stratified", True),
            ("random", "title", 0.01, 0.01, "stratified", False),
        ],
    )
    assert list(findings) == ["held_out_accuracy", "random_split_gap", "untrained_models"]
    assert "vote_f1" not in findings["held_out_accuracy"]
    assert findings["random_split_gap"]["journal_f1"] == 0.9
    assert findings["untrained_models"]["model_names"] == ["title"]
