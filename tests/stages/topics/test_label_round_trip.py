import pytest

from pipeline.exports.tables import Table, write_csv, write_parquet
from pipeline.stages.topics import label_overrides
from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import fetch_all

LABELS = ["-omics", "'-omics", "''=1", "'tis the season", "@home"]


@pytest.mark.parametrize(
    ("suffix", "write_table"), [("csv", write_csv), ("parquet", write_parquet)]
)
def test_exported_labels_are_imported_unchanged(warehouse, tmp_path, suffix, write_table):
    # The last topic, 6, is the hidden parent of the others.
    records = [paper for cluster in range(1, 6) for paper in make_papers(2, (cluster, 1))]
    create_map_inputs(warehouse, records)
    expected = [(f"K{index}", label, False) for index, label in enumerate(LABELS, 1)]
    expected.append(("K6", None, True))
    warehouse.db.executemany("INSERT INTO user_topics VALUES (?, ?, ?)", expected)
    build_topics(warehouse, "topics")
    path = tmp_path / f"topics.{suffix}"
    write_table(warehouse, Table("topics", warehouse.db.sql("FROM topics"), {}), path)

    for statement in ("SELECT 1", "DELETE FROM user_topics WHERE label IS NOT NULL"):
        warehouse.db.execute(statement)
        build_topics(warehouse, "topics")
        label_overrides.store_label_overrides(warehouse, label_overrides.read_label_overrides(path))
        assert fetch_all(warehouse, "FROM user_topics ORDER BY topic_key") == expected
