"""Locks, permissions and foreign files each give a correct result or a clear error."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import duckdb
import pytest

from pipeline.common.package import ROOT
from tests.faults.checks import list_files
from tests.support import run_cli, run_query


def test_a_warehouse_open_elsewhere_is_named_as_such(warehouse_copy):
    with duckdb.connect(warehouse_copy, read_only=True):
        run_cli("sql", "SELECT 1", "--warehouse", warehouse_copy)
        assert (
            "another program" in run_cli("run-all", "--warehouse", warehouse_copy, expect=1).stderr
        )
    with duckdb.connect(warehouse_copy):
        assert (
            "another program" in run_cli("status", "--warehouse", warehouse_copy, expect=1).stderr
        )


def test_of_two_first_runs_at_once_neither_corrupts_the_other(inputs, tmp_path):
    command = [sys.executable, ROOT / "cli.py", "load", inputs[0], "--warehouse", tmp_path / "w.db"]
    runs = [subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
    outcomes = [(run.communicate()[1], run.returncode) for run in runs]
    assert 0 in [code for _, code in outcomes]
    assert all(code == 0 or "another run" in stderr for stderr, code in outcomes), outcomes
    assert run_query(tmp_path / "w.db", "SELECT count(*) FROM documents") == [(300,)]
    assert list_files(tmp_path) == ["w.db"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_directory_can_be_read_and_is_named_when_written(
    warehouse_copy, inputs, tmp_path
):
    wrapper = []
    if os.geteuid() == 0:  # Root ignores permissions unless it drops this capability.
        wrapper = [shutil.which("setpriv") or pytest.skip("root can write anywhere")]
        wrapper += ["--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    warehouse_copy.chmod(0o444)
    warehouse_copy.parent.chmod(0o555)
    try:
        run_cli(
            "report", "--warehouse", warehouse_copy, "--reports", tmp_path / "out", wrapper=wrapper
        )
        assert (tmp_path / "out" / "topics.html").exists()
        for arguments in (
            ["run-all", "--warehouse", warehouse_copy],
            ["load", inputs[0], "--warehouse", warehouse_copy.with_name("new.duckdb")],
            ["report", "--warehouse", warehouse_copy, "--reports", warehouse_copy.with_name("out")],
        ):
            assert "no permission" in run_cli(*arguments, expect=1, wrapper=wrapper).stderr
    finally:
        warehouse_copy.parent.chmod(0o755)


@pytest.mark.parametrize("name", ["blocks.txt", "papers.csv", "theirs.duckdb", "theirs.sqlite"])
def test_a_file_from_another_program_is_rejected_and_unchanged(tmp_path, name):
    path = tmp_path / name
    if connect := {".duckdb": duckdb.connect, ".sqlite": sqlite3.connect}.get(path.suffix):
        with closing(connect(path)) as db:
            db.execute("CREATE TABLE documents AS SELECT 1 AS n")
    else:
        path.write_text("pmid,title\n1,Mine\n", encoding="utf-8")
    before = path.read_bytes()
    assert "not a topicatlas warehouse" in run_cli("run-all", "--warehouse", path, expect=2).stderr
    assert (list_files(tmp_path), path.read_bytes()) == ([name], before)


def test_a_page_from_another_program_is_not_overwritten(built_warehouse, tmp_path):
    (tmp_path / "study.html").write_text("Mine", encoding="utf-8")
    result = run_cli("report", "--warehouse", built_warehouse, "--reports", tmp_path, expect=2)
    assert "study.html was not written by topicatlas" in result.stderr
    assert (tmp_path / "study.html").read_text(encoding="utf-8") == "Mine"


@pytest.mark.parametrize("invalid_argument", ["--set=topic=3", "--model=best", "no-such-directory"])
def test_an_invalid_argument_leaves_no_warehouse(tmp_path, invalid_argument):
    run_cli("run-all", invalid_argument, "--warehouse", "new.duckdb", expect=2, cwd=tmp_path)
    assert list_files(tmp_path) == []


def test_no_file_is_read_or_written_in_the_locale_encoding(warehouse_copy):
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONIOENCODING": "cp1252"}
    strict["PYTHONWARNINGS"] = "always::EncodingWarning"
    options = ["--warehouse", warehouse_copy]
    results = [
        run_cli(*arguments, *options, env=os.environ | strict)
        for arguments in (["label", 1, "β-cells"], ["report", "--eml"], ["export"])
    ]
    assert "β-cells" in results[0].stdout
    assert not any(str(ROOT / "pipeline") in result.stderr for result in results)
