"""The runner, on the toy stage of conftest.py."""

import threading

import pytest

from pipeline.common import interrupts
from pipeline.common.errors import InvalidInputError
from pipeline.engine.catalog import create_persistent_tables
from pipeline.engine.job import Job
from pipeline.engine.runner import build_tables, list_stale_tables, require_current_tables
from pipeline.engine.setting_overrides import store_settings
from tests.support import fetch_all


def set_numbers(warehouse, *numbers):
    with warehouse.open_transaction():
        warehouse.db.execute("DELETE FROM numbers")
        warehouse.db.execute("INSERT INTO numbers SELECT unnest(?)", [numbers])
        warehouse.mark_changed("numbers")


def read_numbers(warehouse, table):
    return [n for (n,) in fetch_all(warehouse, f"FROM {table} ORDER BY n")]


def list_tables(warehouse):
    query = "SELECT table_schema || '.' || table_name FROM information_schema.tables"
    return {name for (name,) in fetch_all(warehouse, query)}


@pytest.fixture
def built(toy):
    set_numbers(toy, 1, 2, 3)
    build_tables(toy)
    return toy


def test_only_dependencies_are_built_and_only_once(toy):
    assert build_tables(toy, ["parity_count"]) == ["parities", "parity_count"]
    assert build_tables(toy) == ["bands", "banded", "shifted", "shifted_view"]
    assert build_tables(toy) == list_stale_tables(toy) == []


def test_a_setting_rebuilds_the_steps_that_read_it_even_through_a_macro(built):
    store_settings(built, {"seed": 10, "unused": 3})
    assert list_stale_tables(built) == ["shifted", "shifted_view"]
    require_current_tables(built, "parity_count")
    with pytest.raises(InvalidInputError, match="run-all"):
        require_current_tables(built, "shifted_view")
    assert build_tables(built) == ["shifted", "shifted_view"]
    assert read_numbers(built, "shifted_view") == [11, 12, 13]


def test_edited_sql_and_macros_rebuild_their_tables(built, edit_toy_file):
    edit_toy_file("macros/shift", "CREATE OR REPLACE TEMP MACRO shift(n) AS -n")
    edit_toy_file("tables/parity_count", "SELECT 10 * count(*) AS n FROM parities")
    assert build_tables(built) == ["parity_count", "shifted", "shifted_view"]
    assert read_numbers(built, "shifted") == [-3, -2, -1]


def test_reworded_comments_are_stored_without_a_rebuild(built, edit_toy_file):
    edit_toy_file("tables/parity_count", "SELECT count(*)   AS n FROM parities -- Why.", "New.")
    assert build_tables(built) == []
    query = "SELECT comment FROM duckdb_tables() WHERE table_name = 'parity_count'"
    assert fetch_all(built, query) == [("New.",)]


def test_comment_markers_inside_a_string_are_part_of_the_fingerprint(built, edit_toy_file):
    for text in ("-- a", "-- abc"):
        edit_toy_file("tables/parity_count", f"SELECT length('{text}') AS n")
        assert build_tables(built) == ["parity_count"]


def test_an_identical_rebuild_does_not_invalidate_dependents(built):
    set_numbers(built, 8, 5)
    assert "parity_count" in list_stale_tables(built)
    assert {"parities", "parity_count"} & set(build_tables(built)) == {"parities"}
    set_numbers(built, 8)
    assert "parity_count" in build_tables(built)
    assert read_numbers(built, "parity_count") == [1]


@pytest.mark.parametrize(
    ("new_numbers", "expected_partitions"), [(None, ["1"]), ((4, 5, 6), ["0", "1"])]
)
def test_partitions_resume_unless_their_input_changed(
    toy, monkeypatch, new_numbers, expected_partitions
):
    commit_partition, committed, failing = Job.commit_partition, [], {"1"}

    def commit_or_fail(job, partition):
        if partition in failing:
            raise MemoryError
        committed.append(partition)
        commit_partition(job, partition)

    monkeypatch.setattr(Job, "commit_partition", commit_or_fail)
    set_numbers(toy, 1, 2, 3)
    with pytest.raises(MemoryError):
        build_tables(toy, ["banded"])
    assert read_numbers(toy, "banded") == [3]
    assert list_stale_tables(toy, ["banded"]) == ["banded"]
    failing.clear()
    committed.clear()
    if new_numbers:
        set_numbers(toy, *new_numbers)
    build_tables(toy, ["banded"])
    assert committed == expected_partitions  # The last partition is committed with the step.
    assert read_numbers(toy, "banded") == list(new_numbers or (1, 2, 3))


def test_a_sigint_that_a_library_suppressed_still_prevents_the_commit(built, monkeypatch):
    set_numbers(built, 7)
    monkeypatch.setattr(interrupts, "interrupted", threading.Event())
    interrupts.interrupted.set()
    with pytest.raises(KeyboardInterrupt):
        build_tables(built, ["shifted"])
    assert read_numbers(built, "shifted") == [2, 3, 4]
    assert list_stale_tables(built, ["shifted"]) == ["shifted"]


def test_a_dropped_derived_table_is_stale_and_is_rebuilt(built):
    built.db.execute("DROP TABLE parities")
    assert list_stale_tables(built) == ["parities", "parity_count"]
    assert build_tables(built) == ["parities"]


def test_a_dropped_persistent_table_is_recreated_with_a_warning(built, capsys):
    built.db.execute("DROP TABLE numbers")
    create_persistent_tables(built)
    assert "numbers was dropped" in capsys.readouterr().err
    build_tables(built)
    assert read_numbers(built, "parity_count") == [0]


def test_an_obsolete_table_is_dropped_and_user_tables_stay(built, edit_toy_file):
    built.db.execute("CREATE TABLE main.parity_count AS SELECT 5 AS n")
    edit_toy_file("tables/parity_count", None)
    build_tables(built)
    assert {name for name in list_tables(built) if "parity_" in name} == {"main.parity_count"}


def test_a_public_view_over_internal_tables_needs_no_search_path(built):
    assert {"main.shifted", "main.shifted_view", "internal.numbers"} <= list_tables(built)
    assert built.db.cursor().sql("FROM shifted_view ORDER BY n").fetchall() == [(2,), (3,), (4,)]


@pytest.mark.parametrize("name", ["Shifted", "numbers", "parities"])
def test_a_user_table_with_one_of_our_names_is_neither_read_nor_overwritten(toy, name):
    toy.db.execute(f'CREATE TABLE main."{name}" AS SELECT 50 AS n')
    set_numbers(toy, 1, 2, 3)
    build_tables(toy)
    assert read_numbers(toy, f'main."{name}"') == [50]
    assert read_numbers(toy, "parity_count") == [2]
    assert toy.db.cursor().sql("FROM shifted_view ORDER BY n").fetchall() == [(2,), (3,), (4,)]


def test_a_user_table_in_the_internal_schema_is_not_overwritten(toy):
    toy.db.execute("CREATE TABLE internal.parities AS SELECT 5 AS n")
    with pytest.raises(InvalidInputError, match=r"user-defined table internal\.parities"):
        build_tables(toy)
    assert read_numbers(toy, "parities") == [5]


def test_a_column_without_a_comment_fails_the_build(toy, edit_toy_file):
    edit_toy_file("tables/parity_count", "SELECT 1 AS undocumented")
    with pytest.raises(KeyError, match="undocumented"):
        build_tables(toy)
    assert "internal.parity_count" not in list_tables(toy)


def test_a_reduced_memory_limit_is_restored(toy):
    query = "SELECT parse_formatted_bytes(current_setting('memory_limit'))"
    [(original_limit,)] = fetch_all(toy, query)
    with toy.open_transaction(), toy.reduce_memory_limit():
        assert fetch_all(toy, query)[0][0] < original_limit / 4
    assert fetch_all(toy, query) == [(original_limit,)]
