"""Measure the CPU time of the entities stage, and score countries from text against OpenAlex's.

python -m benchmarks.entities CORPUS... [--copies 4]
"""

import argparse
import tempfile
import time
from pathlib import Path

from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

# An author with one affiliation and one institution gives a text and its expected country.
AFFILIATION_ACCURACY_QUERY = """
WITH authorships AS (
    SELECT institutions, unnest(authorships) AS author FROM entity_records
), expected AS (
    SELECT DISTINCT
        author.affiliations[1] AS affiliation,
        [item.country FOR item IN institutions IF item.name = author.institutions[1]][1] AS country
    FROM authorships
    WHERE len(author.affiliations) = 1 AND len(author.institutions) = 1
), parsed AS (
    SELECT affiliation, list(name) AS countries FROM parsed_affiliations
    WHERE entity = 'country' GROUP BY affiliation
)
SELECT count(*), count(countries) / count(*), avg((country IN countries)::INTEGER)
FROM expected LEFT JOIN parsed USING (affiliation) WHERE country IS NOT NULL
"""
PAPER_ACCURACY_QUERY = """
WITH papers AS (
    SELECT
        list(name) FILTER (is_identified) AS expected,
        list(name) FILTER (NOT is_identified) AS parsed
    FROM address_mentions WHERE entity = 'country' GROUP BY doc_id
)
SELECT sum(len(list_intersect(expected, parsed))) / sum(len(parsed))
FROM papers WHERE expected IS NOT NULL
"""
# Each copy has its own ids and affiliation texts, and shares the organizations and places.
COPY_RECORDS_SQL = """
INSERT INTO source_records
SELECT records.* REPLACE (
    position + copy * 1_000_000_000 AS position,
    [format('Department {} {}', copy, text) FOR text IN affiliations] AS affiliations
) FROM source_records AS records CROSS JOIN range(1, $1) AS copies (copy);
"""
COPY_MATCHES_SQL = """
INSERT INTO record_documents
SELECT matches.* REPLACE (
    position + copy * 1_000_000_000 AS position, xor(doc_id, copy << 40) AS doc_id
) FROM record_documents AS matches CROSS JOIN range(1, $1) AS copies (copy);
"""


def measure_stage(warehouse):
    """The CPU seconds that the stage's SQL steps take, without their dependencies."""
    steps = warehouse.plan.order_steps(warehouse.plan.list_stage_tables("entities"))
    files = [step.outputs[0] for step in steps if step.stage == "entities" and not step.python]
    start_time = time.process_time()
    for file in files:
        if not file.is_view:
            warehouse.create_relation("TEMP TABLE", file.name)
    return time.process_time() - start_time


def print_accuracy(warehouse):
    [(count, coverage, accuracy)] = warehouse.db.sql(AFFILIATION_ACCURACY_QUERY).fetchall()
    if count:
        [(precision,)] = warehouse.db.sql(PAPER_ACCURACY_QUERY).fetchall()
        print(f"  {count:,} affiliations with OpenAlex's country: {coverage:.1%} get a country")
        print(f"  agreement per affiliation {accuracy:.1%}, per paper and country {precision:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--copies", type=int, default=4)
    options = parser.parse_args()
    for corpus in options.corpora:
        with (
            tempfile.TemporaryDirectory() as directory,
            open_warehouse(
                Path(directory, "w.duckdb"), Resources(4 * 10**9, 1), write=True
            ) as opened,
        ):
            load_sources(opened, [corpus])
            build_tables(opened, opened.plan.list_stage_tables("entities"))
            seconds = measure_stage(opened)
            print(
                f"{corpus.name}: {opened.db.table('documents').shape[0]:,} papers, {seconds:.2f} s"
            )
            print_accuracy(opened)
            for statement in (COPY_RECORDS_SQL, COPY_MATCHES_SQL):
                opened.db.execute(statement, [options.copies])
            ratio = measure_stage(opened) / seconds
            print(f"  {options.copies} times the papers take {ratio:.1f} times as long")


if __name__ == "__main__":
    main()
