import duckdb
import polars as pl
import pytest

import pipeline as topicatlas


def test_parameters_are_bound_and_the_file_is_closed_between_calls(subject_warehouse_copy):
    handle = topicatlas.open_warehouse(str(subject_warehouse_copy))
    result = handle.run_query("SELECT size FROM topics WHERE level = ?;", [1])
    assert result.to_pydict() == {"size": [30] * 4}
    with duckdb.connect(subject_warehouse_copy) as db:
        db.execute("CREATE TABLE notes AS SELECT 7 AS number")
        with pytest.raises(topicatlas.FileAccessError):
            handle.run_query("FROM notes")
    result = handle.run_query("SELECT number + $offset AS total FROM notes", {"offset": 1})
    assert result.to_pylist() == [{"total": 8}]


def test_assignments_list_papers_then_texts(subject_warehouse):
    handle = topicatlas.open_warehouse(subject_warehouse)
    papers = pl.DataFrame({"title": ["Honey bees, hives and pollen"]})
    result = handle.assign_topics(
        papers, texts=["Coral reefs and polyps", "Steam engines, boilers"]
    )
    topic_ids = dict(
        zip(
            *handle.run_query("SELECT doc_id, topic_id FROM document_topics").to_pydict().values(),
            strict=True,
        )
    )
    assert result["topic_id"].to_pylist() == [topic_ids[300], topic_ids[100], topic_ids[400]]


def test_system_errors_are_translated(subject_warehouse, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(topicatlas.TopicAtlasError, match="Cannot access"):
        topicatlas.open_warehouse(subject_warehouse).write_reports(tmp_path / "file" / "reports")


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("run_query", {"query": "SELECT ?", "parameters": [1, 2]}),
        ("run_query", {"query": "SELECT title::INTEGER FROM documents"}),
        ("assign_topics", {}),
        ("assign_topics", {"texts": [None]}),
        ("classify_documents", {"inputs": "papers.csv", "method": "worst"}),
        ("export_data", {"file_format": "pdf"}),
        ("edit_labels", {"label": "No topic"}),
    ],
)
def test_invalid_method_arguments_are_rejected(subject_warehouse, method, arguments):
    with pytest.raises(topicatlas.InvalidInputError):
        getattr(topicatlas.open_warehouse(subject_warehouse), method)(**arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        {"inputs": []},
        {"inputs": "missing.csv"},
        {"settings": {"sed": 1}},
        {"threads": 0},
        {"memory": 8},
    ],
)
def test_invalid_run_arguments_create_no_warehouse(tmp_path, arguments):
    with pytest.raises(topicatlas.InvalidInputError):
        topicatlas.run_all(warehouse=tmp_path / "new.duckdb", **arguments)
    assert list(tmp_path.iterdir()) == []
