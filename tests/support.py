"""Helpers that the tests of all packages share."""

import subprocess
import sys

import duckdb
import pytest

from pipeline.common.package import ROOT
from pipeline.engine.sql_files import get_table_files

REAL_DATA = ROOT.parent / "shared" / "data"
# Settings that shorten a run on a few hundred papers without skipping a stage.
QUICK_SETTINGS = {
    "seeds": 1,
    "field_epochs": 2,
    "field_min_papers": 5,
    "field_sample_size": 10,
    "skip_models": ["edc", "edc_ra_80", "edc_ra_67", "edc_ra_50"],
}


def get_real_data(name):
    """A path in the directory of real data, which is not part of the project."""
    path = REAL_DATA / name
    if not path.exists():
        pytest.skip(f"the real data set {name} is not beside this checkout")
    return path


def run_cli(*arguments, expect=0, wrapper=(), **options):
    """Run `cli.py`, under the command `wrapper` if given. Assert the exit code and no traceback."""
    command = [*wrapper, sys.executable, str(ROOT / "cli.py"), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == expect, result.stderr
    assert "Traceback" not in result.stderr
    return result


def format_set_options(settings):
    return [f"--set={name}={value}" for name, value in settings.items()]


def run_query(path, query):
    """The rows of `query` on a closed warehouse. Internal tables need the prefix `internal.`."""
    with duckdb.connect(path, read_only=True) as db:
        return db.sql(query).fetchall()


def create_table(warehouse, table, columns, rows):
    """Substitute `rows` for an input table. `columns` is SQL, such as "doc_id BIGINT"."""
    warehouse.db.execute(f"CREATE OR REPLACE TABLE {table} ({columns})")
    if rows:
        placeholders = ", ".join("?" * len(rows[0]))
        warehouse.db.executemany(f"INSERT INTO {table} VALUES ({placeholders})", rows)


def derive_tables(warehouse, *tables, **variables):
    """Run the SQL files of `tables`, in order, without building their dependencies."""
    for table in tables:
        warehouse.create_relation("TABLE", get_table_files()[table].name, **variables)


def fetch_all(warehouse, query):
    return warehouse.db.sql(query).fetchall()
