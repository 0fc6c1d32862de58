import csv
import json
import subprocess
import sys

import duckdb
import pytest

from pipeline.commands.sql import run_query
from pipeline.common.errors import InvalidInputError
from pipeline.common.package import ROOT
from pipeline.engine.sql_files import get_table_files
from tests.support import run_cli

ROW_QUERY = (
    """SELECT 'a,"β"' || chr(10) || '[red]' AS text, [1, 2] AS list, NULL AS missing, 0.5 AS half"""
)


@pytest.fixture
def capture_sql(subject_warehouse_copy, capsys):
    def capture_output(query, output_format="table"):
        run_query(query, output_format, subject_warehouse_copy)
        return capsys.readouterr().out

    return capture_output


def test_each_format_preserves_special_characters(capture_sql):
    text = 'a,"β"\n[red]'
    assert json.loads(capture_sql(ROW_QUERY, "json")) == [
        {"text": text, "list": [1, 2], "missing": None, "half": 0.5}
    ]
    assert list(csv.reader(capture_sql(ROW_QUERY, "csv").splitlines(keepends=True))) == [
        ["text", "list", "missing", "half"],
        [text, "[1, 2]", "", "0.5"],
    ]
    assert 'a,"β" [red]' in capture_sql(ROW_QUERY)
    assert json.loads(capture_sql(f"{ROW_QUERY} WHERE false", "json")) == []


def test_only_the_text_table_is_truncated(capture_sql):
    assert len(capture_sql("FROM range(1500)").splitlines()) == 2 + 1000
    assert len(capture_sql("FROM range(1500)", "csv").splitlines()) == 1 + 1500


def test_no_query_lists_public_and_user_tables_on_one_screen(capture_sql, subject_warehouse_copy):
    with duckdb.connect(subject_warehouse_copy) as db:
        db.execute("CREATE TABLE notes (note VARCHAR)")
    expected = {name: file.subject for name, file in get_table_files().items() if file.subject}
    expected["notes"] = "Your tables"
    assert {
        row["name"]: row["subject"] for row in json.loads(capture_sql(None, "json"))
    } == expected
    listing = capture_sql(None)
    assert all(name in listing for name in [*expected, "`internal`"])
    assert len(listing.splitlines()) <= 30
    assert "table_states" in capture_sql("SHOW TABLES FROM internal")


def test_table_name_describes_it_in_either_schema(capture_sql, subject_warehouse_copy):
    def list_columns(name):
        return [row["name"] for row in json.loads(capture_sql(name, "json"))]

    assert list_columns("Citations") == ["citing", "cited"]
    assert list_columns("settings") == ["name", "value"]
    with duckdb.connect(subject_warehouse_copy) as db:
        db.execute("CREATE TABLE settings (note VARCHAR)")
    assert list_columns("settings") == ["note"]
    assert list_columns("internal.settings") == ["name", "value"]


def test_internal_tables_need_the_schema_prefix(capture_sql):
    assert "topics" in capture_sql("FROM internal.settings")
    with pytest.raises(InvalidInputError, match="settings does not exist"):
        capture_sql("FROM settings")


@pytest.mark.parametrize("output_format", ["table", "csv", "json"])
@pytest.mark.parametrize(
    "query",
    [
        "SELECT 'β;', now() AS year; -- the time",
        "DESCRIBE documents",
        "EXPLAIN SELECT year FROM documents",
        "PIVOT (SELECT year, is_review FROM documents) ON is_review GROUP BY year;",
    ],
)
def test_all_read_only_statement_types_run(capture_sql, query, output_format):
    assert "year" in capture_sql(query, output_format)


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM documents",
        "COPY documents TO 'out.csv'",
        "SELECT 1; COPY documents TO 'out.csv'",
        "EXPLAIN ANALYZE COPY documents TO 'out.csv'",
        "explain (analyze, format json) COPY documents TO 'out.csv'",
        "/* */ EXPLAIN ANALYZE COPY documents TO 'out.csv'",
        "EXPLAIN /* */ ANALYZE COPY documents TO 'out.csv'",
        "COPY (PIVOT topics ON level) TO 'out.csv'",
        "EXPORT DATABASE 'out'",
        "ATTACH 'out.duckdb' (READ_WRITE)",
        "FROM query('COPY documents TO ''out.csv''')",
        "SELEC 1",
    ],
)
def test_writing_statements_are_rejected(capture_sql, tmp_path, monkeypatch, statement):
    directory = tmp_path / "output"
    directory.mkdir()
    monkeypatch.chdir(directory)
    with pytest.raises(InvalidInputError):
        capture_sql(statement)
    assert list(directory.iterdir()) == []


@pytest.mark.parametrize("output_format", ["table", "csv"])
def test_closed_pipe_prints_no_error(subject_warehouse, output_format):
    query = "SELECT range, repeat('x', 150) FROM range(100000)"
    command = [sys.executable, ROOT / "cli.py", "sql", query, "--format", output_format]
    with subprocess.Popen(
        [*command, "--warehouse", subject_warehouse], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert b"range" in process.stdout.readline()
        process.stdout.close()
        assert b"Error" not in process.stderr.read()


def test_a_missing_warehouse_is_not_created(tmp_path):
    assert "no warehouse" in run_cli("sql", "SELECT 1", expect=2, cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
