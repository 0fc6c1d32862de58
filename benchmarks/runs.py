"""Time `run-all` on each corpus, alone or against another checkout.

    python -m benchmarks.runs demo CORPUS... [--baseline CHECKOUT] [--repeats 3]
    python -m benchmarks.runs CORPUS --memory 8GB --keep DIRECTORY

The two checkouts run in turn, so that a change in the machine's speed affects both. Times are
medians, and memory is the highest peak.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

import duckdb

from benchmarks.measure import measure_python
from pipeline.common.package import ROOT

STAGE_SECONDS = """
SELECT stage, sum(seconds) FROM (SELECT DISTINCT ON (step) stage, seconds FROM step_log)
GROUP BY stage ORDER BY 2 DESC
"""


def measure_run(checkout, corpus, path, run_options):
    inputs = [] if corpus == Path("demo") else [corpus]
    return measure_python(
        checkout / "cli.py",
        *("run-all", *inputs, "--warehouse", path, *run_options),
        output_path=path.with_name(f"{path.stem}-reports") / "topics.html",
    )


def compare_runs(corpus, directory, options):
    run_options = [f"--set={assignment}" for assignment in options.set]
    run_options += [f"--memory={options.memory}"] * bool(options.memory)
    costs, baseline_seconds = [], []
    for index in range(options.repeats):
        if options.baseline:
            path = directory / f"{corpus.stem}-baseline-{index}.duckdb"
            baseline_seconds.append(
                measure_run(options.baseline, corpus, path, run_options).seconds
            )
        path = directory / f"{corpus.stem}-{index}.duckdb"
        costs.append(measure_run(ROOT, corpus, path, run_options))
    seconds = median(cost.seconds for cost in costs)
    map_seconds = median(cost.output_seconds or cost.seconds for cost in costs)
    print(
        f"{corpus.name}: {seconds:.1f} s, the map after {map_seconds:.1f} s; "
        f"{max(cost.peak_bytes for cost in costs) / 1e9:.2f} GB of memory, "
        f"{path.stat().st_size / 1e9:.2f} GB on disk"
    )
    if baseline_seconds:
        baseline = median(baseline_seconds)
        print(
            f"  baseline {baseline:.1f} s: the run has {baseline / seconds:.2f}× its speed, "
            f"and the map is {baseline / map_seconds:.2f}× sooner"
        )
    with duckdb.connect(path, read_only=True) as db:
        stages = db.sql(STAGE_SECONDS).fetchall()
    print("  steps:", ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in stages), flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpora", nargs="+", type=Path, help="Inputs, or `demo`.")
    parser.add_argument("--baseline", type=Path, help="A checkout that runs in this environment.")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--memory")
    parser.add_argument("--keep", type=Path, help="An empty directory to leave the results in.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        for corpus in options.corpora:
            compare_runs(corpus, options.keep or Path(directory), options)


if __name__ == "__main__":
    main()
