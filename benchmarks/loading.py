"""Time the loading of PubMed XML, compared with pubmed_parser, and of a large citation file.

python -m benchmarks.loading xml pubmed21n1298.xml.gz --copies 1 8   (requires pubmed_parser)
python -m benchmarks.loading citations --rows 100000000
"""

import argparse
import gzip
import re
import tempfile
from pathlib import Path

import duckdb

from benchmarks.measure import measure_command, measure_python

BASELINE_SCRIPT = """
import sys, pubmed_parser
for path in sys.argv[1:]:
    for _ in pubmed_parser.parse_medline_xml(path, reference_list=True):
        pass
"""
REFERENCES_PER_PAPER = 36
FIRST_PMID = 10_000_000


def measure_load(directory, *paths, memory):
    """Load `paths` into a new warehouse. Return the cost, paper count and citation count."""
    warehouse = directory / "benchmark.duckdb"
    cost = measure_command(
        "load", *paths, "--warehouse", warehouse, "--threads", 2, "--memory", memory
    )
    with duckdb.connect(warehouse, read_only=True) as db:
        [(paper_count, citation_count)] = db.sql(
            "SELECT (SELECT count(*) FROM documents), (SELECT count(*) FROM citations)"
        ).fetchall()
    warehouse.unlink()
    return cost, paper_count, citation_count


def benchmark_xml(directory, options):
    """Each copy of the file gets new PMIDs, so it adds papers as another baseline file would."""
    xml = gzip.decompress(options.file.read_bytes())
    paths = [directory / f"copy{index}.xml.gz" for index in range(max(options.copies))]
    for pmid_prefix, path in enumerate(paths, 1):
        renumbered_xml = re.sub(rb"(<PMID [^>]*>)", rb"\g<1>%d" % pmid_prefix, xml)
        path.write_bytes(gzip.compress(renumbered_xml, compresslevel=6))
    for file_count in options.copies:
        cost, paper_count, _ = measure_load(directory, *paths[:file_count], memory=options.memory)
        baseline_cost = measure_python("-c", BASELINE_SCRIPT, *paths[:file_count])
        print(
            f"{file_count} files, {paper_count:,} papers: load {cost}; "
            f"pubmed_parser {baseline_cost}; ratio {baseline_cost.seconds / cost.seconds:.1f}"
        )


def benchmark_citations(directory, options):
    """Load a file in the Open Citation Collection's format, with a subset of its citing papers."""
    links, papers = directory / "open_citation_collection.csv", directory / "pmids.csv"
    duckdb.sql(
        f"""SELECT {FIRST_PMID} + range // {REFERENCES_PER_PAPER} AS citing,
            1 + hash(range) % 40000000 AS referenced FROM range({options.rows})"""
    ).write_csv(str(links))
    end_pmid = FIRST_PMID + options.rows // REFERENCES_PER_PAPER
    for step in options.every:
        pmids = duckdb.sql(f"SELECT range AS pmid FROM range({FIRST_PMID}, {end_pmid}, {step})")
        pmids.write_csv(str(papers))
        cost, paper_count, row_count = measure_load(directory, papers, links, memory=options.memory)
        print(f"{options.rows:,} rows, {row_count:,} stored for {paper_count:,} papers: {cost}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", default="4GB")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("xml")
    command.add_argument("file", type=Path)
    command.add_argument("--copies", type=int, nargs="+", default=[1, 8])
    command.set_defaults(run_benchmark=benchmark_xml)
    command = commands.add_parser("citations")
    command.add_argument("--rows", type=int, default=100_000_000)
    command.add_argument("--every", type=int, nargs="+", default=[30, 1], help="Load 1 paper in N.")
    command.set_defaults(run_benchmark=benchmark_citations)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        arguments.run_benchmark(Path(temporary_directory), arguments)
