"""The field classifier's cost, speed and accuracy on real records.

    python -m benchmarks.fields pubmed21n1298.xml.gz era2018.xlsx

stage: time and peak memory of the stage, and the size of its stored models.
speed: batch classification against a baseline of five fastText models called per record.
folds: F1 with journals held out, for each of the five folds, and the F1 of `best` when blended
with the fields of cited or related papers.
"""

import argparse
import re
import tempfile
import threading
import time
import timeit
import unicodedata
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from pipeline.common.formatting import format_bytes
from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.fields.classifier import Classifier
from pipeline.stages.fields.fasttext_model import MIN_WORD_COUNT, TrainingFile, run_fasttext
from pipeline.stages.fields.inference import predict_records
from pipeline.stages.fields.prediction import BATCH_SIZE, read_serialized_models
from pipeline.stages.fields.training_tasks import get_fasttext_options
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

STAGE_TABLES = [
    "document_fields",
    "field_scores",
    "field_calibration",
    "document_field_groups",
    "field_group_scores",
    "field_metadata",
]
MIN_WORDS = {"title": 10, "abstract": 20, "keywords": 2, "mesh": 2, "journal": 2}
PUNCTUATION = re.compile(r"[^\w ]+|_")
# A quarter of each probability comes from the journals of a paper's neighbors in the training set.
BLENDED_PREDICTIONS_SQL = """
CREATE TEMP TABLE field_test_predictions AS
WITH links AS (
    SELECT unnest([source, target]) AS doc_id, unnest([target, source]) AS neighbor_id
    FROM map_edges
    WHERE {weight_column} > 0
),
neighbors AS (
    SELECT links.doc_id, labels, count(*) OVER (PARTITION BY links.doc_id) AS neighbor_count
    FROM links
    JOIN field_samples AS test ON links.doc_id = test.doc_id AND test.sampling = 'test'
    JOIN field_samples AS training ON neighbor_id = training.doc_id AND training.sampling = 'all'
    JOIN field_sample_texts AS texts ON neighbor_id = texts.doc_id
    WHERE test.split = 'journal' AND training.split = 'journal' AND labels <> ['Multidisciplinary']
),
terms AS (
    SELECT model, doc_id, field,
        probability * if(doc_id IN (SELECT doc_id FROM neighbors), 0.75, 1) AS term
    FROM field_test_predictions
    WHERE split = 'journal' AND sampling = 'all'
    UNION ALL
    SELECT model, doc_id, unnest(labels), 0.25 / neighbor_count
    FROM neighbors, unnest(['best', 'best_content']) AS models (model)
)
SELECT 'journal' AS split, 'all' AS sampling, model, doc_id, field, sum(term) AS probability
FROM terms
GROUP BY ALL
"""


def measure_stage(warehouse):
    peak_bytes, finished, current_process = 0, threading.Event(), psutil.Process()

    def sample_memory():
        nonlocal peak_bytes
        while not finished.wait(0.1):
            with suppress(psutil.NoSuchProcess):
                processes = [current_process, *current_process.children(recursive=True)]
                peak_bytes = max(
                    peak_bytes, sum(process.memory_info().rss for process in processes)
                )

    def get_cpu_seconds():
        return sum(current_process.cpu_times()[:4])  # Includes terminated child processes.

    threading.Thread(target=sample_memory, daemon=True).start()
    start_time, start_cpu_seconds = time.perf_counter(), get_cpu_seconds()
    build_tables(warehouse, STAGE_TABLES)
    finished.set()
    seconds, cpu_seconds = time.perf_counter() - start_time, get_cpu_seconds() - start_cpu_seconds
    model_bytes = sum(map(len, read_serialized_models(warehouse).values()))
    print(
        f"stage: {seconds:.0f} s, {cpu_seconds:.0f} CPU s, "
        f"peak memory {format_bytes(peak_bytes)}, {format_bytes(model_bytes)} of models"
    )
    for table in ("field_scores", "field_group_scores"):
        warehouse.db.sql(f"FROM {table}").show(max_rows=400, max_width=200)


def train_baseline_models(warehouse):
    """Return native fastText models, trained with the same data and options as the stored ones."""
    models = {}
    for kind in MIN_WORDS:
        task_row = {"split": "random", "sampling": "stratified", "model": kind}
        lines = warehouse.iter_batches(
            "fields/queries/training/fasttext_lines", BATCH_SIZE, **task_row
        )
        training_file = TrainingFile.write_batches(warehouse.temporary_directory / kind, lines)
        if training_file.line_count >= MIN_WORD_COUNT:
            options = get_fasttext_options(training_file, warehouse.settings)
            models[kind] = (run_fasttext(training_file, *options), training_file)
    return models


def compute_baseline_vote(models, record):
    votes = Counter()
    for kind, (model, training_file) in models.items():
        text = " ".join(record[kind]) if isinstance(record[kind], list) else record[kind] or ""
        if not text.isascii():
            letters = unicodedata.normalize("NFD", text)
            text = "".join(letter for letter in letters if not unicodedata.combining(letter))
        text = PUNCTUATION.sub(" ", text.lower())
        if len(text.split()) >= MIN_WORDS[kind]:
            for label in model.predict(text, k=-1, threshold=0.5)[0]:
                votes[training_file.decode_label(label)] += 1.5 if kind == "journal" else 1
    return {field for field, count in votes.items() if count == max(votes.values())}


def measure_cpu_seconds(function):
    return min(timeit.repeat(function, timer=time.process_time, repeat=3, number=1))


def measure_speed(warehouse):
    """Measure the CPU time from raw records to assigned fields, with the models already loaded."""
    build_tables(warehouse, STAGE_TABLES)
    baseline_models = train_baseline_models(warehouse)
    serialized_models = read_serialized_models(warehouse)
    records = warehouse.db.sql("FROM documents").to_arrow_table()
    rows = records.to_pylist()
    baseline_fields = {}

    def run_baseline():
        for row in rows:
            baseline_fields[row["doc_id"]] = compute_baseline_vote(baseline_models, row)

    def run_classifier(classifier, method):
        warehouse.fetch_arrow(
            "fields/queries/classify/classified_records",
            records=records,
            record_predictions=predict_records(warehouse, classifier, records),
            method=method,
        )

    baseline_seconds = measure_cpu_seconds(run_baseline)
    print(f"speed: fastText takes {baseline_seconds:.2f} CPU s for {len(rows):,} records")
    for method, model_names in (("vote", baseline_models), ("best", ["best"])):
        classifier = Classifier({name: serialized_models[name] for name in model_names})
        seconds = measure_cpu_seconds(partial(run_classifier, classifier, method))
        speedup = baseline_seconds / seconds
        print(f"speed: {method} {seconds:.2f} CPU s, {speedup:.1f} times as fast")
    query = "SELECT doc_id, list(field) FROM document_fields WHERE method = 'vote' GROUP BY doc_id"
    stored_fields = dict(warehouse.db.sql(query).fetchall())
    match_count = sum(
        set(stored_fields.get(doc_id, ())) == fields for doc_id, fields in baseline_fields.items()
    )
    print(f"speed: the two votes agree on {match_count:,} of {len(rows):,} records")


def measure_folds(warehouse):
    db = warehouse.db
    db.execute(
        "CREATE TABLE scores (model TEXT, sampling TEXT, fold INT, f1 REAL, specialist_f1 REAL)"
    )

    def record_scores(fold, model_suffix=""):
        db.execute(
            "INSERT INTO scores SELECT model || $1, sampling, $2, f1, specialist_f1 "
            "FROM field_scores WHERE split = 'journal' AND ($1 = '' OR sampling = 'all')",
            [model_suffix, fold],
        )

    for fold in range(1, 6):
        store_settings(warehouse, {"field_fold": fold})
        if "field_samples" in build_tables(warehouse, ["field_samples"]):
            db.execute("DELETE FROM field_samples WHERE split = 'random'")  # Not scored here.
        build_tables(warehouse, ["field_scores", "map_edges"])
        record_scores(fold)
        for name, weight_column in (("cited", "citation_weight"), ("related", "text_weight")):
            db.execute(BLENDED_PREDICTIONS_SQL.format(weight_column=weight_column))
            warehouse.create_relation("TEMP TABLE", "fields/tables/field_outcomes")
            warehouse.create_relation("TEMP TABLE", "fields/tables/field_scores")
            record_scores(fold, f" + {name}")
            for table in ("field_test_predictions", "field_outcomes", "field_scores"):
                db.execute(f"DROP TABLE temp.{table}")
    db.sql("""
        SELECT
            model,
            sampling,
            round(100 * avg(f1), 1) AS f1,
            list(round(100 * f1, 1) ORDER BY fold) AS by_fold,
            round(100 * avg(specialist_f1), 1) AS specialist_f1
        FROM scores
        GROUP BY ALL
        ORDER BY f1
    """).show(max_width=200)


def main():
    benchmarks = {"stage": measure_stage, "speed": measure_speed, "folds": measure_folds}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path, help="records and an ERA journal list")
    parser.add_argument("--only", nargs="+", choices=benchmarks, default=benchmarks)
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    resources = Resources.from_options(None, arguments.threads)
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "fields.duckdb"), resources, write=True) as warehouse,
    ):
        load_sources(warehouse, arguments.paths)
        for name, run_benchmark in benchmarks.items():
            if name in arguments.only:
                run_benchmark(warehouse)


if __name__ == "__main__":
    main()
