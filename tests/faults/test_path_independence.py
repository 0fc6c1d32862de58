"""The tables depend on the current inputs and settings, not on the sequence of commands."""

import os
import random
import shutil
import subprocess
import sys

import duckdb
import pyarrow.parquet as pq

from pipeline.common.package import ROOT
from pipeline.synthetic.generate import generate_corpus
from tests.faults.checks import digest_tables
from tests.support import QUICK_SETTINGS, format_set_options, run_cli, run_query

SEED = int(os.environ.get("TOPICATLAS_HISTORY_SEED", 1))  # Seeds the order of the commands.
# Stable keys depend on previous maps by design, and `sources` has paths and dates.
HISTORY_TABLES = {"topic_history", "topic_key_members", "topic_keys", "topic_changes", "sources"}
TEMPORARY_SETTINGS = {
    "seed": 7,
    "min_references": 14,
    "neighbor_count": 25,
    "topics": 9,
    "map_model": "dc_ra",
    "review_references": 35,
    "first_year": 2005,
    "field_fold": 2,
    "leiden_iterations": 1,
    "last_complete_year": 2015,
    "largest_judge_group": 5,
}
CREATE_USER_TABLES = (
    "CREATE TABLE mine AS SELECT 1; CREATE SCHEMA notes; CREATE TABLE notes.user_notes AS FROM mine"
)


def test_any_path_to_the_same_inputs_and_settings_gives_the_same_tables(
    inputs, built_warehouse, tmp_path
):
    """Start with other inputs and settings, then correct them in random order between builds."""
    generator, path = random.Random(SEED), tmp_path / "edited.duckdb"
    papers = shutil.copytree(inputs[0], tmp_path / "papers")
    documents = pq.read_table(papers / "documents.parquet")
    pq.write_table(documents.slice(0, 240), papers / "documents.parquet")
    (papers / "grants.parquet").unlink()
    extra_file = tmp_path / "extra_file.parquet"
    pq.write_table(pq.read_table(generate_corpus(tmp_path / "other", 60, seed=3)[1]), extra_file)

    arguments = [
        "run-all",
        papers,
        extra_file,
        *format_set_options(QUICK_SETTINGS | TEMPORARY_SETTINGS),
        "--warehouse",
        path,
    ]
    command = [sys.executable, "-m", "tests.faults.audit", *map(str, arguments)]
    audit = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert_nothing_undeclared(audit.stdout)
    with duckdb.connect(path) as db:
        db.execute(CREATE_USER_TABLES)

    def restore_papers():
        shutil.copy(inputs[0] / "documents.parquet", papers)
        run_cli("load", papers, "--warehouse", path)

    edits = [
        restore_papers,
        lambda: run_cli("load", inputs[0] / "grants.parquet", "--warehouse", path),
        lambda: run_cli("load", "--training", inputs[2], "--warehouse", path),
        lambda: run_cli("unload", extra_file.name, "--warehouse", path),
    ]
    generator.shuffle(edits)
    resets = [
        f"--reset={name}"
        for name in generator.sample(sorted(TEMPORARY_SETTINGS), len(TEMPORARY_SETTINGS))
    ]
    split_index = generator.randrange(len(edits) + 1)
    for round_edits, round_resets in (
        (edits[:split_index], resets[:5]),
        (edits[split_index:], resets[5:]),
    ):
        for edit in round_edits:
            edit()
        run_cli("run-all", *round_resets, "--warehouse", path)

    exclusions = ({*HISTORY_TABLES, "mine", "user_notes"}, {"topic_key", "parent_key"})
    assert digest_tables(path, *exclusions) == digest_tables(built_warehouse, *exclusions)
    assert run_query(path, "FROM mine UNION ALL FROM notes.user_notes") == [(1,), (1,)]


def assert_nothing_undeclared(stdout):
    lines = [line for line in stdout.splitlines() if line.startswith("audited ")]
    assert len(lines) > 100
    assert [line for line in lines if not line.endswith("[]")] == []
