"""Upgrade warehouses that release 0.1.0 wrote. Its code comes from the git history."""

import io
import re
import shutil
import subprocess
import sys
import tarfile

import duckdb
import pytest

from pipeline.common.package import ROOT
from pipeline.engine.sql_files import get_table_files
from tests.faults.checks import digest_tables
from tests.support import QUICK_SETTINGS, format_set_options, run_cli, run_query

RELEASE_COMMIT = "840815a"
CUSTOM_MODELS = """
[[models]]
name = "listed"
edges = "edges.csv"
[[models]]
name = "classes"
clusters = "classes.csv"
"""
USER_OBJECTS = """
    CREATE TABLE authors AS SELECT 'Mine' AS name;
    CREATE VIEW my_sizes AS SELECT count(*) > 0 AS has_rows FROM cluster_sizes, judges;
"""


@pytest.fixture(scope="module")
def release_directory(tmp_path_factory):
    """The release's code, and `old.duckdb` with user edits of every kind and no input files."""
    command = ["git", "-C", ROOT, "archive", RELEASE_COMMIT]
    if (
        not shutil.which("git")
        or (result := subprocess.run(command, capture_output=True)).returncode
    ):
        pytest.skip(f"the git history has no commit {RELEASE_COMMIT}")
    directory = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(result.stdout)) as archive:
        archive.extractall(directory)

    def run_release(*arguments):
        command = [sys.executable, "cli.py", *arguments]
        subprocess.run(command, cwd=directory, check=True, capture_output=True)

    run_release("generate", "in", "--papers", "300")
    run_release("generate", "broad", "--papers", "900", "--seed", "2", "--no-abstracts")
    options = [*format_set_options(QUICK_SETTINGS), "--warehouse"]
    training = ["--training", "broad/documents.parquet", "--training", "broad/journal_list.parquet"]
    run_release("run-all", *training, *options, "models.duckdb")
    with duckdb.connect() as db:
        db.execute("SET file_search_path = ?", [str(directory / "in")])
        db.sql("FROM 'citations.parquet'").write_csv(str(directory / "edges.csv"))
        classes = db.sql("SELECT id, planted_topic AS class FROM 'documents.parquet'")
        classes.write_csv(str(directory / "classes.csv"))
    (directory / "models.toml").write_text(CUSTOM_MODELS, encoding="utf-8")
    imports = ["--config", "models.toml", "--field-models", "models.duckdb"]
    run_release("run-all", "in", *imports, *options, "old.duckdb")
    run_release("label", "1", "My label", "--exclude", "pilot study", "--warehouse", "old.duckdb")
    with duckdb.connect(directory / "old.duckdb") as db:
        db.execute(USER_OBJECTS)
    shutil.rmtree(directory / "in")
    for name in ("edges.csv", "classes.csv"):
        (directory / name).unlink()
    return directory


def list_public_columns(path):
    query = "SELECT table_name, column_name FROM duckdb_columns() WHERE schema_name = 'main'"
    public_tables = {name for name, file in get_table_files().items() if file.subject}
    return {row for row in run_query(path, query) if row[0] in public_tables}


def test_a_released_warehouse_is_migrated_and_rebuilt_without_loss(release_directory, tmp_path):
    original = release_directory / "old.duckdb"
    path = shutil.copy(original, tmp_path / "upgraded.duckdb")
    run_cli("status", "--warehouse", path)
    exclusions = (["warehouse_format", "sources"], ())
    migrated = digest_tables(path, *exclusions)
    assert len([name for name in migrated if name.startswith("main.")]) >= 57
    assert {
        name: digest
        for name, digest in digest_tables(original, *exclusions).items()
        if name in migrated
    }.items() <= migrated.items()

    run_cli("report", "--warehouse", path)  # A read-only command rebuilds the derived tables.
    page = (tmp_path / "upgraded-reports" / "topics.html").read_text(encoding="utf-8")
    assert "My label" in page
    assert "All tables are up to date" in run_cli("status", "--warehouse", path).stdout
    assert list_public_columns(original) <= list_public_columns(path)
    for query in (
        "SELECT doc_id, title FROM documents ORDER BY ALL",
        "SELECT citing, cited FROM citations ORDER BY ALL",
        "SELECT name, digest, record_count FROM sources ORDER BY ALL",
        "SELECT topic_key FROM topics WHERE label = 'My label'",
        "SELECT term FROM excluded_terms",
        "SELECT model, count(*) FROM memberships WHERE level = 1 GROUP BY ALL ORDER BY ALL",
        "SELECT source, target, weight FROM edges WHERE model = 'listed' ORDER BY ALL",
        "SELECT doc_id, field FROM document_fields WHERE method = 'best' ORDER BY ALL",
        "FROM authors",
        "FROM my_sizes",
    ):
        assert run_query(path, query) == run_query(original, query) != [], query
    documented = (release_directory / "docs" / "queries.md").read_text(encoding="utf-8")
    for query in re.findall(r"```sql\n(.*?)```", documented, re.DOTALL):
        run_query(path, query)
