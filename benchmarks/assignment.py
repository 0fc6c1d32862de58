"""How often `assign` gives a held-out paper the topic that it had when it was clustered.

python -m benchmarks.assignment warehouse/mine.duckdb [--unrelated OTHER.duckdb ...]

In a copy of the warehouse, the held-out papers and their references are deleted, and the
vocabulary, neighbors and weights are rebuilt. The other papers keep their topics. Each held-out
paper is then assigned with less and less evidence. `--unrelated` adds papers of other subjects,
which should get no topic. `--features` writes the input of benchmarks.assignment_fit.
"""

import argparse
import tempfile
from pathlib import Path

import duckdb
import pyarrow as pa

from pipeline.engine.runner import build_tables
from pipeline.engine.sql_files import get_sql_file
from pipeline.engine.warehouse import Warehouse
from pipeline.stages.topics.assignment import BATCH_SIZE, assign_topics, require_map
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.new_documents import RECORD_SCHEMA

HOLD_OUT_SQL = """
CREATE TABLE held_out AS
SELECT doc_id, pmid, doi, title, abstract, mesh, topic_id,
    (SELECT coalesce(list(cited), []) FROM citations WHERE citing = documents.doc_id) AS cited
FROM documents JOIN document_topics USING (doc_id)
WHERE topic_id IS NOT NULL
ORDER BY seeded_uniform(doc_id, 'held out {seed}') LIMIT {count};
DELETE FROM documents WHERE doc_id IN (SELECT doc_id FROM held_out);
DELETE FROM document_topics WHERE doc_id IN (SELECT doc_id FROM held_out);
DELETE FROM citations WHERE citing IN (SELECT doc_id FROM held_out)
"""
# Each statement removes evidence from the held-out papers.
EVIDENCE_STEPS = {
    "with incoming citations": "SELECT 1",
    "text and references": "DELETE FROM citations WHERE cited IN (SELECT doc_id FROM held_out)",
    "text": "UPDATE held_out SET cited = []",
    "title": "UPDATE held_out SET abstract = NULL, mesh = []",
}
UNRELATED_SQL = """
SELECT title, abstract FROM documents WHERE length(abstract) > 300 ORDER BY md5(title) LIMIT 200
"""
OUTCOME_SQL = """
CREATE OR REPLACE TEMP TABLE outcomes AS
SELECT held_out.topic_id AS expected_id, assignments.topic_id, runner_up_id, confidence,
    least(floor(confidence * 10), 9) AS confidence_bin
FROM held_out JOIN assignments USING (doc_id)
"""
ACCURACY_SQL = """
WITH bins AS (
    SELECT abs(sum(confidence - (topic_id = expected_id)::INTEGER)) AS error, count(*) AS papers
    FROM outcomes WHERE topic_id IS NOT NULL GROUP BY confidence_bin
)
SELECT
    100 * count_if(topic_id = expected_id) / count(*) AS same_topic,
    100 * count_if(expected_id IN (topic_id, runner_up_id)) / count(*) AS or_runner_up,
    100 * count_if(topic_id IS NULL) / count(*) AS no_topic,
    100 * avg(confidence) AS mean_confidence,
    (SELECT 100 * sum(error) / sum(papers) FROM bins) AS calibration_error,
    100 * avg((topic_id = expected_id)::INTEGER) FILTER (confidence >= 0.9) AS correct_from_90,
    100 * avg((topic_id = expected_id)::INTEGER) FILTER (confidence < 0.5) AS correct_under_50
FROM outcomes
"""
FEATURES_SQL = """
SELECT {table}.*, held_out.topic_id AS expected_id
FROM {table} JOIN new_papers USING (position) LEFT JOIN held_out USING (doc_id)
"""


def remove_held_out_papers(warehouse: Warehouse, count: int, seed: int) -> None:
    warehouse.db.execute(get_sql_file("macros/seeded_uniform").text)
    warehouse.db.execute(HOLD_OUT_SQL.format(count=count, seed=seed))
    warehouse.mark_changed("documents", "citations")
    build_tables(warehouse, ["map_edges", "paper_terms"])


def assign_rows(warehouse: Warehouse, rows: pa.Table, feature_prefix: str | None) -> pa.Table:
    assignments = assign_topics(warehouse, pa.Table.from_pylist(rows.to_pylist(), RECORD_SCHEMA))
    if feature_prefix:
        for table in ("topic_features", "relevance_features"):
            features = warehouse.db.sql(FEATURES_SQL.format(table=table))
            features.write_parquet(f"{feature_prefix}.{table}.parquet")
    return assignments


def print_accuracy(warehouse: Warehouse, feature_prefix: str | None) -> None:
    for evidence, statement in EVIDENCE_STEPS.items():
        warehouse.db.execute(statement).fetchall()
        rows = warehouse.db.sql("FROM held_out").to_arrow_table()
        assignments = assign_rows(
            warehouse, rows, feature_prefix and f"{feature_prefix}.{evidence}"
        )
        warehouse.db.register("assignments", assignments)
        warehouse.db.execute(OUTCOME_SQL)
        [row] = warehouse.db.sql(ACCURACY_SQL).to_arrow_table().to_pylist()
        figures = (f"{name} {value:.1f}%" for name, value in row.items() if value is not None)
        print(f"{evidence}: {', '.join(figures)}")


def print_rejections(warehouse: Warehouse, path: Path, feature_prefix: str | None) -> None:
    with duckdb.connect(path, read_only=True) as db:
        papers = db.sql(UNRELATED_SQL).to_arrow_table()
    for evidence, rows in (("text", papers), ("title", papers.select(["title"]))):
        name = f"{evidence} of {path.stem}"
        assignments = assign_rows(warehouse, rows, feature_prefix and f"{feature_prefix}.{name}")
        print(f"{name}: no_topic {assignments['topic_id'].null_count / len(rows):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path)
    parser.add_argument("--count", type=int, default=1000, help="Papers to hold out.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unrelated", type=Path, nargs="+", default=[], metavar="WAREHOUSE")
    parser.add_argument("--features", metavar="PREFIX", help="Start of the Parquet files' paths.")
    options = parser.parse_args()
    if options.features and options.count > BATCH_SIZE:
        parser.error(f"--features needs --count of at most {BATCH_SIZE}")
    with tempfile.TemporaryDirectory() as directory:
        copy_path = options.warehouse.copy_into(directory)
        with open_warehouse(copy_path, write=True) as warehouse:
            require_map(warehouse)
            remove_held_out_papers(warehouse, options.count, options.seed)
            print_accuracy(warehouse, options.features)
            for path in options.unrelated:
                print_rejections(warehouse, path, options.features)


if __name__ == "__main__":
    main()
