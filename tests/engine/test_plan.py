"""Invariants of the project's own stages that the runner relies on."""

import ast
import importlib.util
from pathlib import Path

from pipeline.engine.sql_files import SQL_DIRECTORY, get_sql_file, get_table_files
from pipeline.engine.sql_syntax import list_table_references
from pipeline.workflows.plan import PLAN
from tests.support import run_query

# These packages move data and format messages. Neither determines the content of a table.
UNFINGERPRINTED_PACKAGES = ("pipeline.engine.", "pipeline.common.")


def iter_project_imports(module_name):
    spec = importlib.util.find_spec(module_name)
    for node in ast.walk(ast.parse(Path(spec.origin).read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), spec.parent)
            is_package = importlib.util.find_spec(base).submodule_search_locations
            yield from (f"{base}.{alias.name}" if is_package else base for alias in node.names)


def test_a_python_step_computes_only_with_its_own_package():
    """A fingerprint covers the .py files of the step's package, and no others."""
    pending = [step.python.run.partition(":")[0] for step in PLAN.order_steps() if step.python]
    visited, external = set(), set()
    while pending:
        visited.add(module_name := pending.pop())
        for imported in set(iter_project_imports(module_name)) - visited:
            is_same_stage = imported.split(".")[:3] == module_name.split(".")[:3]
            (pending.append if is_same_stage else external.add)(imported)
    assert "pipeline.stages.clustering.leiden" in visited and "pipeline.engine.job" in external
    assert [name for name in external if not name.startswith(UNFINGERPRINTED_PACKAGES)] == []


def test_every_table_is_persistent_or_built_by_a_step_of_the_plan():
    persistent_tables = {name for name, file in get_table_files().items() if file.is_persistent}
    built_tables = {file.stem for step in PLAN.order_steps() for file in step.outputs}
    assert built_tables == get_table_files().keys() - persistent_tables


def test_the_dependencies_of_every_query_agree_with_the_duckdb_parser():
    """A relation after a comma is not found: write CROSS JOIN."""
    names = (path.relative_to(SQL_DIRECTORY) for path in SQL_DIRECTORY.rglob("*.sql"))
    files = [get_sql_file(name.with_suffix("").as_posix()) for name in names]
    queries = [file for file in files if file.body.startswith(("SELECT", "WITH"))]
    tables = get_table_files().keys()
    differences = {
        file.name: (list_table_references(file.text) ^ file.relations) & tables for file in queries
    }
    for file in queries:
        if file.macros:  # The parser does not see the tables that a macro reads.
            differences[file.name] -= file.relations
    assert len(queries) > 300
    assert {name: difference for name, difference in differences.items() if difference} == {}


def test_no_view_reads_a_setting_or_a_macro():
    views = [file for file in get_table_files().values() if file.is_view]
    assert views
    assert [file.name for file in views if file.variables or file.macros] == []


def test_every_table_is_in_its_schema_and_has_comments(built_warehouse):
    query = """
        SELECT schema_name, table_name, comment FROM duckdb_tables()
        UNION ALL SELECT schema_name, view_name, comment FROM duckdb_views() WHERE NOT internal
        UNION ALL SELECT schema_name, table_name, comment FROM duckdb_columns() WHERE NOT internal
    """
    rows = run_query(built_warehouse, query)
    assert {(schema, table) for schema, table, _ in rows} == {
        ("main" if file.subject else "internal", name) for name, file in get_table_files().items()
    }
    assert [table for _, table, comment in rows if not comment] == []
