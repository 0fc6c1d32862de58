import shutil
from types import SimpleNamespace

import pytest

from pipeline.common.errors import TopicAtlasError
from pipeline.common.resources import Resources
from pipeline.engine.runner import list_stale_tables
from pipeline.workflows import resource_estimate
from tests.stages.study.corpora import make_random_corpus
from tests.support import fetch_all


@pytest.fixture
def large_warehouse(warehouse):
    """A small corpus whose papers are counted as if it had millions."""
    make_random_corpus(1).load_into(warehouse, topic_map=True)
    resource_estimate.check_resource_limits(warehouse)
    warehouse.db.execute(
        "CREATE TEMP VIEW documents AS SELECT range AS doc_id, 'A title' AS title, "
        "repeat('word ', 300) AS abstract FROM range(3000000);"
        "CREATE TEMP VIEW selected_documents AS SELECT doc_id FROM documents"
    )
    return warehouse


def mock_free_disk(monkeypatch, free_bytes):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free_bytes))


def test_insufficient_memory_is_rejected_before_expensive_steps(large_warehouse):
    large_warehouse.resources = Resources(2 * 10**9, 2)
    with pytest.raises(
        TopicAtlasError, match=r"exceeds --memory \(2\.0 GB\)\. Pass --memory 4GB, load related"
    ):
        resource_estimate.check_resource_limits(large_warehouse)
    assert "term_counts" in list_stale_tables(large_warehouse)


def test_a_whole_graph_needs_memory_for_its_pairs(warehouse):
    make_random_corpus(1).load_into(warehouse)
    resource_estimate.check_resource_limits(warehouse)
    # With the text pairs, Atlas has more than the 16 million pairs that a whole graph can have.
    warehouse.db.execute("CREATE TEMP VIEW corpus_candidates AS FROM range(400000) AS _ (doc_id)")
    warehouse.resources = Resources(2 * 10**9, 2)
    with pytest.raises(TopicAtlasError, match=r"Pass --memory 4GB, cluster in blocks with"):
        resource_estimate.check_resource_limits(warehouse)
    warehouse.settings["block_pairs"] = 2_000_000
    resource_estimate.check_resource_limits(warehouse)


def test_insufficient_disk_is_rejected_and_long_runs_are_logged(
    large_warehouse, monkeypatch, capsys
):
    large_warehouse.resources = Resources(16 * 10**9, 2)
    mock_free_disk(monkeypatch, 3 * 10**9)
    with pytest.raises(TopicAtlasError, match=r"exceeds the free space at .* \(3\.0 GB\)"):
        resource_estimate.check_resource_limits(large_warehouse)
    mock_free_disk(monkeypatch, 10**12)
    resource_estimate.check_resource_limits(large_warehouse)
    assert "on two cores" in capsys.readouterr().err


def test_reduced_memory_limit_is_restored(warehouse):
    limit_query = "SELECT parse_formatted_bytes(current_setting('memory_limit'))"
    [(initial_limit,)] = fetch_all(warehouse, limit_query)
    with warehouse.open_transaction(), warehouse.reduce_memory_limit():
        assert fetch_all(warehouse, limit_query)[0][0] < initial_limit / 4
    assert fetch_all(warehouse, limit_query) == [(initial_limit,)]
