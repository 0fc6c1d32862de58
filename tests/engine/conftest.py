import shutil

import pytest

from pipeline.common.resources import Resources
from pipeline.engine import sql_files
from pipeline.engine.connection import open_for_writing
from pipeline.engine.plan import Plan
from pipeline.engine.stage import Setting, Stage

# numbers -> parities -> parity_count; numbers -> shifted -> shifted_view; bands -> banded
TOY_FILES = {
    "persistent/numbers": "CREATE TABLE numbers (n INTEGER)",
    "tables/parities": "SELECT DISTINCT n % 2 AS n FROM numbers",
    "tables/parity_count": "SELECT count(*) AS n FROM parities",
    "tables/shifted": "-- Public: Toys\nSELECT shift(n) AS n FROM numbers",
    "tables/shifted_view": "-- Public: Toys\n-- Stored as: view\n"
    "SELECT n FROM shifted WHERE n NOT IN (SELECT -n FROM numbers)",
    "tables/bands": "SELECT n FROM range(3) AS band (n)",
    "tables/banded": "-- Partitions: bands\nSELECT n FROM numbers WHERE n % 3 = getvariable('n')",
    "macros/shift": "CREATE OR REPLACE TEMP MACRO shift(n) AS n + getvariable('seed')",
}
TOY_STAGES = {"toy": Stage(settings=(Setting("unused", int, 0, "No query reads it."),))}


def clear_file_caches():
    for function in vars(sql_files).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


@pytest.fixture
def toy_directory(tmp_path, monkeypatch):
    """Substitutes a directory with only the engine's own files for `sql/`."""
    root = tmp_path / "sql"
    shutil.copytree(sql_files.SQL_DIRECTORY / "warehouse", root / "warehouse")
    shutil.copy(sql_files.SQL_DIRECTORY / "columns.toml", root)
    monkeypatch.setattr(sql_files, "SQL_DIRECTORY", root)
    yield root / "toy"
    clear_file_caches()


def write_toy_file(directory, name, text, description="A toy."):
    """Write a file of the toy stage, or delete it if `text` is None. Tags precede the query."""
    path = directory / f"{name}.sql"
    path.parent.mkdir(parents=True, exist_ok=True)
    if text is None:
        path.unlink()
    else:
        tags, _, query = text.rpartition("\n")
        header = f"-- {description}\n{tags or '--'}\n-- Columns:\n--   n: A number.\n"
        path.write_text(header + query, encoding="utf-8")
    clear_file_caches()


@pytest.fixture
def toy(toy_directory, tmp_path):
    """An empty warehouse of the toy stage."""
    for name, text in TOY_FILES.items():
        write_toy_file(toy_directory, name, text)
    path = tmp_path / "toy.duckdb"
    with open_for_writing(path, Plan(TOY_STAGES), Resources(10**9, 1)) as warehouse:
        yield warehouse


@pytest.fixture
def edit_toy_file(toy, toy_directory):
    def edit_file(*arguments):
        write_toy_file(toy_directory, *arguments)
        toy.plan = Plan(TOY_STAGES)

    return edit_file
