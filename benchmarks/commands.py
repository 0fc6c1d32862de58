"""Time each command, and each call of the Python API, on copies of built warehouses.

    python -m benchmarks.commands WAREHOUSE... [--papers FILE] [--baseline CHECKOUT WAREHOUSE]

Each time is the median of three calls. `--papers` adds the commands that read new papers.
`--baseline` also times three commands of another checkout, on its warehouse of the same papers.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median

import pipeline
from benchmarks.measure import measure_cost, measure_python
from pipeline.common.package import ROOT

REPEAT_COUNT = 3
TEXT = "A comparison of methods for dating and classifying the evidence in earlier studies"
QUERY = "SELECT doc_id, year, title, journal FROM documents LIMIT 1000"
# "{}" is replaced by the repeat's index, so that each call has work to do.
BASELINE_COMMANDS = {
    "sql": ("sql", QUERY),
    "label": ("label", "1", "Label {}"),
    "assign a text": ("assign", "--text", TEXT),
}
COMMANDS = BASELINE_COMMANDS | {
    "sql, all columns": ("sql", "FROM documents LIMIT 1000"),
    "status": ("status",),
    "run-all, nothing stale": ("run-all",),
    "report --eml": ("report", "--eml"),
    "export": ("export",),
    "export figures": ("export", "figures"),
    "curate": ("curate", "merge", "2", "3"),
}
API_CALLS = {
    "run_query": lambda handle, index: handle.run_query(QUERY),
    "list_tables": lambda handle, index: handle.list_tables(),
    "get_status": lambda handle, index: handle.get_status(),
    "assign_topics": lambda handle, index: handle.assign_topics(texts=[TEXT]),
    "edit_labels": lambda handle, index: handle.edit_labels(1, f"API label {index}"),
    "write_reports": lambda handle, index: handle.write_reports(f"{handle.path}-{index}"),
    "export_data": lambda handle, index: handle.export_data(),
}


def time_command(checkout, path, command):
    return median(
        measure_python(
            checkout / "cli.py",
            *(str(argument).replace("{}", str(index)) for argument in command),
            *("--warehouse", path),
        ).seconds
        for index in range(REPEAT_COUNT)
    )


def time_call(handle, call):
    costs = []
    for index in range(REPEAT_COUNT):
        with measure_cost() as cost:
            call(handle, index)
        costs.append(cost.seconds)
    return median(costs)


def copy_warehouse(checkout, path, directory):
    directory.mkdir()
    copied_path = Path(shutil.copy(path, directory))
    measure_python(checkout / "cli.py", "run-all", "--warehouse", copied_path)
    return copied_path


def time_warehouse(original_path, directory, options):
    path = copy_warehouse(ROOT, original_path, directory / "current")
    handle, commands = pipeline.open_warehouse(path), dict(COMMANDS)
    portfolio_path = directory / "portfolio.txt"
    doc_ids = handle.run_query("SELECT doc_id FROM document_topics LIMIT 200")["doc_id"]
    portfolio_path.write_text("\n".join(map(str, ["id", *doc_ids])), encoding="utf-8")
    commands["portfolio"] = ("portfolio", portfolio_path)
    if options.papers:
        commands["assign papers"] = ("assign", options.papers)
        if handle.run_query("FROM document_fields LIMIT 1").num_rows:
            commands["classify"] = ("classify", options.papers)
    if options.baseline:
        checkout, baseline_path = options.baseline
        baseline_path = copy_warehouse(checkout, baseline_path, directory / "baseline")
    print(original_path.name)
    for name, command in commands.items():
        seconds, comparison = time_command(ROOT, path, command), ""
        if options.baseline and name in BASELINE_COMMANDS:
            speedup = time_command(checkout, baseline_path, command) / seconds
            comparison = f", {speedup:.1f}× the baseline's speed"
        print(f"  {name}: {seconds:.2f} s{comparison}", flush=True)
    for name, call in API_CALLS.items():
        print(f"  {name}(): {time_call(handle, call):.2f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("warehouses", nargs="+", type=Path)
    parser.add_argument("--papers", type=Path)
    parser.add_argument("--baseline", nargs=2, type=Path, metavar=("CHECKOUT", "WAREHOUSE"))
    options = parser.parse_args()
    for path in options.warehouses:
        with tempfile.TemporaryDirectory() as directory:
            time_warehouse(path, Path(directory), options)


if __name__ == "__main__":
    main()
