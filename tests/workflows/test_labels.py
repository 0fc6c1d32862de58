import duckdb

from pipeline.engine.migrations import MIGRATED_FINGERPRINT
from pipeline.workflows.labels import LabelEdit, edit_labels
from pipeline.workflows.warehouse_file import WarehouseFile
from tests.support import run_query


def test_edit_after_migration_uses_the_topic_numbers_before_the_rebuild(subject_warehouse_copy):
    path = subject_warehouse_copy
    [(expected_key,)] = run_query(path, "SELECT topic_key FROM topics WHERE topic_id = 2")
    with duckdb.connect(path) as db:
        # As if the previous release had numbered topics 1 and 2 in the opposite order.
        db.execute("UPDATE internal.topic_keys SET topic_id = 3 - topic_id WHERE topic_id <= 2")
        db.execute(
            "UPDATE internal.table_states SET fingerprint = ? WHERE table_name = 'topic_keys'",
            [MIGRATED_FINGERPRINT],
        )
    file = WarehouseFile.from_options(path)
    step_log = run_query(path, "FROM step_log")
    assert edit_labels(file, LabelEdit()).num_rows == 0
    assert run_query(path, "FROM step_log") == step_log

    edit_labels(file, LabelEdit(topic="1", label="Custom"))
    query = "SELECT topic_id, topic_key FROM topics WHERE label = 'Custom'"
    assert run_query(path, query) == [(2, expected_key)]
