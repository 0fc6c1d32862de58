"""Measure author disambiguation against ORCID iDs, and its cost on generated corpora.

python -m benchmarks.authors papers.xml.gz   # precision and recall, with identifiers hidden
python -m benchmarks.authors                 # CPU seconds as the input grows
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.engine.warehouse import Warehouse
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

# The blocks of the measurement do not depend on the keys of the method.
TRUTH_SQL = """
CREATE TABLE truth AS
SELECT doc_id, position, orcid, lower(strip_accents(family_name || ' ' || given_name[1])) AS block
FROM paper_authorships
WHERE orcid IS NOT NULL
"""
# Assignments to source_records. Each condition adds to the previous ones.
UPDATE_AUTHORS = "authorships = [struct_update(author, {}) FOR author IN authorships]"
CONDITIONS = {
    "identifiers hidden": UPDATE_AUTHORS.format("orcid := NULL, vendor_id := NULL"),
    "addresses hidden too": "affiliations = [], "
    + UPDATE_AUTHORS.format("affiliations := [], institutions := []"),
    "initials only": UPDATE_AUTHORS.format(
        r"given_name := regexp_replace(author.given_name, '\P{Lu}', '', 'g')"
    ),
}
PAIR_COUNTS_SQL = """
WITH results AS (FROM truth LEFT JOIN document_authors USING (doc_id, position))
SELECT
    count(*),
    count_if(one.orcid = other.orcid),
    count_if(one.author_id = other.author_id),
    count_if(one.orcid = other.orcid AND one.author_id = other.author_id)
FROM results AS one
JOIN results AS other
    ON one.block = other.block AND (one.doc_id, one.position) < (other.doc_id, other.position)
"""
# Per shape: the largest size, then the paper count and paper i's author list as SQL of `size`.
SHAPES = {
    "papers with 4 authors": (
        120_000,
        "$size",
        "[get_name(i // 8 * 3 + hash(i, k) % 6) FOR k IN range(4)]",
    ),
    "authors on each of 20 papers": (5_000, "20", "[get_name(i + k) FOR k IN range($size)]"),
    "papers under one name": (50_000, "$size", "['Wang, Y', get_name(i), get_name(i + 1)]"),
}
NAME_MACRO_SQL = """
CREATE MACRO get_word(number) AS
'X' || translate(left(md5(number::VARCHAR), 7), '0123456789', 'ghiklmnopr');
CREATE MACRO get_name(number) AS get_word(number // 3) || ', ' || get_word(hash(number) % 3000)
"""


@contextmanager
def load_warehouse(paths: list[Path]) -> Iterator[Warehouse]:
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "b.duckdb"), Resources(4 * 10**9, 1), write=True) as opened,
    ):
        load_sources(opened, paths)
        build_tables(opened, ["documents", "citations"])
        yield opened


def measure_cpu_seconds(warehouse: Warehouse) -> float:
    start_time = time.process_time()
    build_tables(warehouse, ["authors"])
    return time.process_time() - start_time


def print_accuracy(paths: list[Path]) -> None:
    with load_warehouse(paths) as warehouse:
        seconds = measure_cpu_seconds(warehouse)
        [(mention_count,)] = warehouse.db.sql("SELECT count(*) FROM author_mentions").fetchall()
        print(f"{mention_count:,} names: {seconds:.1f} CPU seconds")
        warehouse.db.execute(TRUTH_SQL)
        for name, assignments in CONDITIONS.items():
            warehouse.db.execute(f"UPDATE source_records SET {assignments}")
            warehouse.mark_changed("source_records")
            build_tables(warehouse, ["document_authors"])
            [(total, expected, matched, correct)] = warehouse.db.sql(PAIR_COUNTS_SQL).fetchall()
            print(
                f"{name}: {total:,} pairs, {expected:,} true; precision {correct / matched:.3f}, "
                f"recall {correct / expected:.3f}, F1 {2 * correct / (matched + expected):.3f}"
            )


def measure_shape(size: int, paper_count: str, authors: str) -> float:
    with tempfile.TemporaryDirectory() as directory, duckdb.connect() as db:
        path = Path(directory, "papers.parquet")
        db.execute(NAME_MACRO_SQL)
        db.sql(
            f"""
            SELECT
                i + 1 AS id, 'Paper ' || i AS title, {authors} AS authors,
                (i // 2 + 1)::VARCHAR AS cited
            FROM range({paper_count}) AS papers(i)
            """,
            params={"size": size},
        ).to_parquet(str(path))
        with load_warehouse([path]) as warehouse:
            return measure_cpu_seconds(warehouse)


def print_scaling() -> None:
    for name, (size, paper_count, authors) in SHAPES.items():
        small, large = (measure_shape(count, paper_count, authors) for count in (size // 4, size))
        print(
            f"{size // 4:,} and {size:,} {name}: {small:.1f} and {large:.1f} CPU seconds, "
            f"ratio {large / small:.1f}"
        )


if __name__ == "__main__":
    if input_paths := list(map(Path, sys.argv[1:])):
        print_accuracy(input_paths)
    else:
        print_scaling()
