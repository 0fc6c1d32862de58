"""Scripts that import `topicatlas` and have no `__main__` guard, including docs/api.md."""

import os
import re
import shutil
import subprocess
import sys

from pipeline.common.package import ROOT
from tests.subject_corpus import SUBJECTS, write_corpus
from tests.support import run_query

PROCESS_STATE_CHECK = """
import signal, sys
assert signal.getsignal(signal.SIGINT) in (signal.default_int_handler, signal.SIG_IGN)
assert sys.stdout.encoding == "iso8859-1"
assert (assignments.num_rows, fields.num_rows) == (1, 10)
assert "coral" in assignments["label"][0].as_py().lower()
assert all(path.stat().st_size for path in [*report_paths, *export_paths, portfolio_path])
"""


def run_script(directory, source):
    (directory / "script.py").write_text(source, encoding="utf-8")
    environment = {
        "PYTHONPATH": str(ROOT / ".ci" / "editable"),
        "PYTHONIOENCODING": "latin-1:replace",
    }
    result = subprocess.run(
        [sys.executable, "script.py"],
        cwd=directory,
        env=os.environ | environment,
        capture_output=True,
        encoding="latin-1",
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_documented_examples_run(built_warehouse, tmp_path):
    directory = write_corpus(tmp_path / "project", SUBJECTS)
    shutil.copy(built_warehouse, directory / "trained.duckdb")
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"(?s)```python\n(.*?)```", page))
    assert "read-only query" in run_script(directory, examples + PROCESS_STATE_CHECK)
    query = "SELECT label, size FROM topics WHERE topic_id = 1"
    assert run_query(directory / "mine.duckdb", query) == [("Our first topic", 30)]


def test_workers_do_not_rerun_the_script(tmp_path):
    source = """
from topicatlas.common.formatting import format_number
from topicatlas.common.process_pool import create_process_pool

print("started")
with create_process_pool(2) as pool:
    print(*pool.map(format_number, [1000, 2000]))
"""
    assert run_script(tmp_path, source) == "started\n1,000 2,000\n"


def test_import_is_lazy_and_needs_no_frame_library(tmp_path):
    source = """
import sys
import topicatlas

print("duckdb" in sys.modules)
print(all(getattr(topicatlas, name) for name in topicatlas.__all__))
print(sorted({"pandas", "polars", "typer"} & sys.modules.keys()))
"""
    assert run_script(tmp_path, source) == "False\nTrue\n[]\n"
