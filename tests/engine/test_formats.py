"""A warehouse opens after it is moved, without its input files, and in later releases."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from pipeline.engine.migrations import FORMAT_VERSION
from pipeline.engine.runner import build_tables
from pipeline.engine.sql_files import get_table_files
from pipeline.workflows.connection import open_warehouse
from tests.faults.checks import digest_tables, run_with_fault
from tests.support import fetch_all, run_cli, run_query

# One dump per released format. They are never edited.
FORMAT_DUMPS = sorted((Path(__file__).parent / "formats").glob("*.sql"))
SCHEMA_QUERY = """
    SELECT schema_name, table_name, column_name, data_type, is_nullable FROM duckdb_columns()
    WHERE NOT internal ORDER BY table_name, column_name
"""


def restore_dump(path, statements="", dump=FORMAT_DUMPS[0]):
    with duckdb.connect(path) as db:
        db.execute(dump.read_text(encoding="utf-8") + statements)
    return path


@pytest.mark.parametrize("dump", FORMAT_DUMPS, ids=lambda path: path.stem)
def test_a_migrated_warehouse_has_the_schema_of_a_new_one(tmp_path, dump):
    paths = [restore_dump(tmp_path / "old.duckdb", dump=dump), tmp_path / "new.duckdb"]
    for path in paths:
        with open_warehouse(path, write=True):
            pass
    assert run_query(paths[0], SCHEMA_QUERY) == run_query(paths[1], SCHEMA_QUERY)


@pytest.mark.parametrize("name", ["old", "internal"])
def test_a_previous_format_builds_without_its_input_files(tmp_path, name):
    with open_warehouse(restore_dump(tmp_path / f"{name}.duckdb"), write=True) as warehouse:
        build_tables(warehouse, ["documents", "citations"])
    with open_warehouse(tmp_path / f"{name}.duckdb") as warehouse:
        titles = fetch_all(warehouse, "SELECT doc_id, title FROM main.documents ORDER BY 1")
        assert titles == [(1, "One"), (2, "Two")]
        assert fetch_all(warehouse, "SELECT citing, cited FROM main.citations") == [(2, 1)]
        assert warehouse.settings["min_references"] == 3


def test_user_tables_and_views_survive_the_migration(tmp_path):
    path = restore_dump(
        tmp_path / "old.duckdb",
        """
        CREATE TABLE custom_edges AS SELECT 7 AS n;
        CREATE VIEW "my view" (heading) AS SELECT source_records.title FROM source_records;
        COMMENT ON VIEW "my view" IS 'Mine';
        CREATE VIEW nested AS FROM "my view", (SELECT count(*) FROM main.own_edges);
        CREATE SCHEMA notes;
        CREATE TABLE notes.settings AS SELECT 'theirs' AS name;
        CREATE VIEW notes.names AS SELECT name FROM settings;
        CREATE TABLE dropped (n INTEGER);
        CREATE VIEW invalid AS FROM dropped, settings;
        DROP TABLE dropped;
        """,
    )
    queries = [
        "FROM custom_edges",
        "FROM nested ORDER BY heading",
        "FROM notes.names",
        "SELECT view_name, comment FROM duckdb_views() WHERE NOT internal ORDER BY 1",
    ]
    expected = [run_query(path, query) for query in queries]
    with open_warehouse(path, write=True):
        pass
    assert [run_query(path, query) for query in queries] == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_killed_migration_changes_nothing(tmp_path):
    path = restore_dump(tmp_path / "old.duckdb")
    original_digests = digest_tables(path)
    exit_code, *_ = run_with_fault("SIGKILL", "migrate", 0, "status", "--warehouse", path)
    assert exit_code == -signal.SIGKILL
    assert digest_tables(path) == original_digests
    assert "papers.csv" in run_cli("status", "--warehouse", path).stdout
    assert run_query(path, "SELECT format_version FROM warehouse_format") == [(FORMAT_VERSION,)]


def test_a_locked_warehouse_of_a_previous_format_is_read_from_a_copy(tmp_path):
    path = restore_dump(tmp_path / "old.duckdb")
    original_bytes = path.read_bytes()
    with duckdb.connect(path, read_only=True):
        result = run_cli("sql", "SELECT title FROM internal.source_records", "--warehouse", path)
    assert "Two" in result.stdout
    assert path.read_bytes() == original_bytes


def test_a_newer_format_is_rejected(tmp_path):
    update = "UPDATE warehouse_format SET format_version = 99, release = '9.0'"
    path = restore_dump(tmp_path / "new.duckdb", update)
    original_bytes = path.read_bytes()
    message = run_cli("run-all", "--warehouse", path, expect=2).stderr
    assert "format 99, from topicatlas 9.0" in message and "Upgrade" in message
    assert path.read_bytes() == original_bytes


def test_a_moved_and_renamed_warehouse_is_still_current(warehouse_copy, built_warehouse, tmp_path):
    moved = warehouse_copy.rename(tmp_path / "renamed.duckdb")
    run_cli("run-all", "--warehouse", moved)
    assert (tmp_path / "renamed-reports" / "topics.html").exists()
    assert run_query(moved, "FROM step_log") == run_query(built_warehouse, "FROM step_log")
    assert digest_tables(moved) == digest_tables(built_warehouse)


def test_duckdb_1_4_reads_every_table_and_view(built_warehouse):
    executable = os.environ.get("TOPICATLAS_OLD_DUCKDB")
    if not executable:
        pytest.skip("TOPICATLAS_OLD_DUCKDB names no executable of DuckDB 1.4")

    def run_old_client(query):
        command = [executable, "-readonly", "-bail", "-list", "-noheader", built_warehouse]
        result = subprocess.run(command, input=query, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stderr
        return result.stdout.splitlines()

    assert run_old_client("SELECT version();")[0].startswith("v1.4.")
    tables = run_old_client(
        "SELECT table_schema || '.' || table_name FROM information_schema.tables;"
    )
    # The hash makes the client read every value.
    queries = (
        f"SELECT count(*), sum(hash(table_row)) FROM {table} AS table_row;" for table in tables
    )
    rows = run_old_client("\n".join(queries))
    counts = {table: int(row.partition("|")[0]) for table, row in zip(tables, rows, strict=True)}
    assert {table.partition(".")[2] for table in counts} == get_table_files().keys()
    expected = {table: count for table, (count, _) in digest_tables(built_warehouse).items()}
    assert expected.items() <= counts.items()
