"""`run-all`, `status` and `report`."""

import shutil

import duckdb
import pytest

from tests.support import run_cli, run_query

HEAVY_LIBRARIES = {"duckdb", "pyarrow", "numpy", "igraph", "scipy", "jinja2", "httpx"}
CONFIG = """
[[models]]
name = "mostly_text"
citation_share = 0.1

[[models]]
name = "custom_links"
edges = "links.csv"

[[models]]
name = "planted"
clusters = "classes.csv"
"""


def test_help_imports_no_heavy_library(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    lines = run_cli("run-all", "--help").stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "typer" in imported
    assert not imported & HEAVY_LIBRARIES


def test_no_input_builds_a_separate_demo_marked_as_synthetic(demo_directory):
    directory = demo_directory / "warehouse"
    assert sorted(path.name for path in directory.iterdir()) == ["demo-reports", "demo.duckdb"]
    for name in ("study", "fields", "topics"):
        page = (directory / "demo-reports" / f"{name}.html").read_text(encoding="utf-8")
        assert "synthetic" in page.lower()
    status = run_cli("status", cwd=demo_directory).stdout
    assert "(synthetic data)" in status and "All tables are up to date" in status


def test_demo_data_never_mixes_with_real_papers(demo_directory, tmp_path):
    path = shutil.copy(demo_directory / "warehouse" / "demo.duckdb", tmp_path)
    with duckdb.connect(path) as db:
        first_topic = "SELECT topic_key, label, false AS is_hidden FROM topics LIMIT 1"
        db.execute(f"INSERT INTO user_topics BY NAME {first_topic}")
    real_papers = tmp_path / "real_papers.csv"
    real_papers.write_text("id,title\n1,A real paper\n", encoding="utf-8")
    assert (
        "cannot contain both"
        in run_cli("run-all", real_papers, "--add", "--warehouse", path, expect=2).stderr
    )
    assert run_query(path, "FROM internal.settings") == []
    run_cli("run-all", real_papers, "--replace", "--warehouse", path)
    assert run_query(path, "SELECT title FROM documents") == [("A real paper",)]
    for table in (
        "internal.settings",
        "user_topics",
        "internal.topic_key_members",
        "internal.era_journals",
        "citations",
    ):
        assert run_query(path, f"FROM {table}") == [], table


def test_config_adds_three_model_kinds_and_reset_removes_them(warehouse_copy, inputs, tmp_path):
    with duckdb.connect(warehouse_copy, read_only=True) as db:
        db.sql("SELECT citing, cited FROM citations").write_csv(str(tmp_path / "links.csv"))
        papers = db.from_parquet(str(shutil.copy(inputs[0] / "documents.parquet", tmp_path)))
        papers.project("id, planted_topic AS class").write_csv(str(tmp_path / "classes.csv"))
    (tmp_path / "study.toml").write_text(CONFIG, encoding="utf-8")
    models_query = "SELECT DISTINCT model FROM accuracy ORDER BY 1"
    builtin_models = run_query(warehouse_copy, models_query)
    run_cli("run-all", "--config", tmp_path / "study.toml", "--warehouse", warehouse_copy)
    assert run_query(warehouse_copy, models_query) == sorted(
        [*builtin_models, ("mostly_text",), ("custom_links",), ("planted",)]
    )
    page = warehouse_copy.with_name("topics-reports") / "study.html"
    assert str(tmp_path) not in page.read_text(encoding="utf-8")
    run_cli("run-all", "--reset", "models", "--warehouse", warehouse_copy)
    assert run_query(warehouse_copy, models_query) == builtin_models
    assert run_query(warehouse_copy, "SELECT count(*) FROM internal.custom_edges") == [(0,)]


def test_unloading_marks_tables_reports_and_email_as_stale(warehouse_copy, tmp_path):
    def run_command(*arguments, expect=0):
        result = run_cli(*arguments, "--warehouse", warehouse_copy, expect=expect)
        return result.stdout + result.stderr

    reports = warehouse_copy.with_name("topics-reports")
    grants = [grant for (grant,) in run_query(warehouse_copy, "SELECT grant_id FROM grants")]
    (tmp_path / "ours.csv").write_text("\n".join(["grant_id", *grants]), encoding="utf-8")
    run_command("portfolio", tmp_path / "ours.csv")
    [portfolio] = reports.glob("portfolio-ours-*.html")
    run_command("report", "--eml")
    run_command("run-all")
    names = ["study.html", "fields.html", "topics.html", "reports.eml", portfolio.name]
    status = run_command("status")
    assert all(f"{name} is up to date" in status for name in names)

    run_command("unload", "grants.parquet")
    status = run_command("status")
    assert all(f"{name} is out of date" in status for name in names)
    assert "grants.parquet" not in status and "citations.parquet" in status
    assert "Out of date or not built: accuracy" in run_command(
        "sql", "SELECT count(*) FROM accuracy"
    )
    for command in ("report", "export"):
        assert "Run `run-all`" in run_command(command, expect=2)

    run_command("run-all", "--set", "topic_map=false")
    expected_names = {"study.html", "fields.html", f"{portfolio.stem}-outdated.html"}
    assert {path.name for path in reports.iterdir()} == expected_names
    assert "out of date" not in run_command("status")


def test_status_counts_the_papers_that_a_bulk_file_missed(warehouse_copy):
    with duckdb.connect(warehouse_copy) as db:
        db.execute("CREATE OR REPLACE TABLE uncovered_papers AS SELECT 'occ.zip' AS files, 1")
        db.execute("INSERT INTO uncovered_papers VALUES ('occ.zip', 2)")
    assert (
        "2 papers were never looked up in occ.zip"
        in run_cli("status", "--warehouse", warehouse_copy).stdout
    )


@pytest.mark.parametrize(
    "options",
    [("--add", "--replace"), ("--topics=5", "--topic-size=5"), ("--reset=sed",), ("--threads=0",)],
)
def test_invalid_options_are_rejected(tmp_path, options):
    run_cli("run-all", *options, expect=2, cwd=tmp_path)
    assert list(tmp_path.rglob("*.duckdb*")) == []
