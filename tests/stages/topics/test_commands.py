import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.topics import label_overrides
from pipeline.workflows.connection import open_warehouse
from tests.subject_corpus import write_corpus
from tests.support import fetch_all, run_cli


def fetch_paper_topic(path, pmid):
    with open_warehouse(path) as warehouse:
        [row] = fetch_all(
            warehouse,
            "SELECT topic_id, topic_key, label FROM topics JOIN document_topics USING (topic_id) "
            f"WHERE doc_id = {pmid}",
        )
    return row


def write_file(directory, name, text):
    (directory / name).write_text(text, encoding="utf-8")
    return directory / name


def test_labels_and_exclusions_survive_a_rebuild_with_other_papers(
    subject_warehouse_copy, tmp_path
):
    topic_id, key, _ = fetch_paper_topic(subject_warehouse_copy, 300)
    result = run_cli(
        "label",
        topic_id,
        "Apiculture",
        "--exclude",
        "engine",
        "--warehouse",
        subject_warehouse_copy,
    )
    assert "Apiculture" in result.stdout
    other_corpus = write_corpus(tmp_path / "other", [3, 4])
    run_cli(
        "run-all",
        other_corpus,
        "--replace",
        "--set",
        "topics=2",
        "--warehouse",
        subject_warehouse_copy,
    )
    new_id, *key_and_label = fetch_paper_topic(subject_warehouse_copy, 300)
    assert (new_id != topic_id, key_and_label) == (True, [key, "Apiculture"])
    assert "engine" not in fetch_paper_topic(subject_warehouse_copy, 400)[2]
    page = (tmp_path / "atlas-reports" / "topics.html").read_text(encoding="utf-8")
    assert "Kept: 2 topics" in page
    assert "Ended: 2 topics" in page


def test_an_edited_table_stores_only_what_was_edited(subject_warehouse_copy, tmp_path):
    _, key, automatic_label = fetch_paper_topic(subject_warehouse_copy, 100)
    rows = f"Our names\n\nTopic Key;Label;Hidden\n{key};{automatic_label};\nk3;Bees;\nK4;;yes\n"
    with open_warehouse(subject_warehouse_copy, write=True) as warehouse:
        label_overrides.store_label_overrides(
            warehouse,
            label_overrides.read_label_overrides(write_file(tmp_path, "labels.csv", rows)),
        )
        label_overrides.store_label_overrides(
            warehouse, label_overrides.build_label_override("3", None, True)
        )
        assert fetch_all(warehouse, "FROM user_topics ORDER BY 1") == [
            ("K3", "Bees", True),
            ("K4", None, True),
        ]
        label_overrides.store_label_overrides(
            warehouse, label_overrides.build_label_override("K3", None, None), reset=True
        )
        assert fetch_all(warehouse, "SELECT topic_key FROM user_topics") == [("K4",)]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,Reefs,\n99,Ice,", "line 3: the map has no topic with the number or key 99"),
        ("1,Reefs,\nK1,Corals,", "line 2: topic 1 is given twice"),
        ("1,Reefs,\n2,reefs,", "line 2: another topic also has the label Reefs"),
        ("1,Reefs,perhaps", "line 2: hidden must be yes or no"),
    ],
)
def test_a_bad_label_file_names_its_line_and_changes_nothing(
    subject_warehouse_copy, tmp_path, rows, message
):
    requests = label_overrides.read_label_overrides(
        write_file(tmp_path, "labels.csv", f"topic,label,hidden\n{rows}\n")
    )
    with open_warehouse(subject_warehouse_copy, write=True) as warehouse:
        with pytest.raises(InvalidInputError, match=message):
            label_overrides.store_label_overrides(warehouse, requests)
        assert fetch_all(warehouse, "FROM user_topics") == []
