import pytest

import pipeline as topicatlas
from tests.support import run_cli, run_query


def test_an_excluded_topic_leaves_every_count_until_it_is_reset(subject_warehouse_copy, tmp_path):
    path = subject_warehouse_copy
    query = "SELECT topic_key, label, share FROM topic_overview WHERE level = 1 ORDER BY topic_id"
    initial_topics = run_query(path, query)
    assert "E1" in run_cli("curate", "exclude", "K2", "--warehouse", path).stdout
    assert [share for *_, share in run_query(path, query)] == pytest.approx([1 / 3] * 3)
    page = (tmp_path / "atlas-reports" / "topics.html").read_text(encoding="utf-8")
    assert "Topic map of 90 papers" in page
    assert "30 papers, edit E1" in page
    assert "without a topic" not in page
    assert topicatlas.open_warehouse(path).curate_topics("reset", "K2").num_rows == 0
    assert run_query(path, query) == initial_topics
