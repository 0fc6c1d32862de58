"""Compare the CPU time of reading an export with that of other Python readers.

python -m benchmarks.reading --peer-python peers/bin/python savedrecs.txt scopus.csv savedrecs.bib

`--peer-python` is an interpreter with any of wosfile, metaknowledge, litstudy, bibx, rispy and
bibtexparser. Each reader produces its own complete result, so the work differs: wosfile, rispy and
bibtexparser only split a file into fields. Times are the minimum of several runs.
"""

import argparse
import json
import subprocess
import time
from pathlib import Path

from pipeline.readers.parse_tasks import parse_task

PEER_SCRIPT = """
import contextlib, io, json, logging, sys, time
path, run_count = sys.argv[1], int(sys.argv[2])
logging.disable()

def read_wosfile():
    import wosfile
    return list(wosfile.records_from(path))

def read_metaknowledge():
    import metaknowledge
    return [dict(record.items()) for record in metaknowledge.RecordCollection(path)]

def read_litstudy():
    from litstudy.sources.scopus_csv import load_scopus_csv
    assert path.endswith(".csv")
    return [
        (paper.id, paper.title, paper.abstract, paper.publication_year, paper.keywords,
         [(author.name, author.affiliations) for author in paper.authors or ()])
        for paper in load_scopus_csv(path)
    ]

def read_bibx():
    import bibx
    with open(path, encoding="utf-8-sig") as file:
        return bibx.read_any(file).articles

def read_rispy():
    import rispy
    with open(path, encoding="utf-8-sig") as file:
        return rispy.load(file)

def read_bibtexparser():
    import bibtexparser
    return bibtexparser.parse_file(path, encoding="utf-8-sig").entries

results = {}
for read in [value for name, value in globals().items() if name.startswith("read_")]:
    with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
        durations = []
        for _ in range(run_count):
            start_time = time.process_time()
            record_count = len(read())
            durations.append(time.process_time() - start_time)
        results[read.__name__.removeprefix("read_")] = record_count, min(durations)
print(json.dumps(results))
"""


def measure_reader(path, run_count):
    """The record count and the CPU seconds of reading `path` into Arrow batches."""
    durations = []
    for _ in range(run_count):
        start_time = time.process_time()
        record_count = sum(batch.row_count for _, batch in parse_task([(0, path)]))
        durations.append(time.process_time() - start_time)
    return record_count, min(durations)


def measure_peers(interpreter, path, run_count):
    """The record count and CPU seconds of each installed peer that accepts `path`."""
    command = [interpreter, "-c", PEER_SCRIPT, str(path), str(run_count)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="Uncompressed text exports.")
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    for file in options.files:
        own_count, own_seconds = measure_reader(file, options.runs)
        print(f"{file.name}: {own_count:,} records in {own_seconds:.3f} s")
        for peer, (count, seconds) in measure_peers(
            options.peer_python, file, options.runs
        ).items():
            if 0.75 * own_count <= count <= own_count:  # Otherwise, the format is not its own.
                ratio = seconds / own_seconds
                print(f"  {peer}: {count:,} records in {seconds:.3f} s; ratio {ratio:.1f}")
