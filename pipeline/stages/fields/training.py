"""Train and test all field models in parallel, committing each model as one partition."""

from ...common.console import log_info
from ...common.formatting import format_count, format_list
from ...engine.job import Job
from ...engine.warehouse import Row, Warehouse
lazy from .training_tasks import TrainingResult, prepare_task, run_task

BYTES_PER_WORKER = 700 * 10**6


def train_models(job: Job) -> None:
    warehouse = job.warehouse
    task_rows = warehouse.fetch_rows("fields/queries/training/tasks")
    pending_rows = {
        partition: row
        for row in task_rows
        if (partition := "{split}-{sampling}-{model}".format_map(row))
        not in job.completed_partitions
    }
    if not pending_rows:
        return
    log_info(f"fields: training {format_count(len(pending_rows), 'model')}")
    _log_excluded_fields(warehouse)
    tasks = (
        prepare_task(warehouse, row, warehouse.temporary_directory / "fields" / partition)
        for partition, row in pending_rows.items()
    )
    worker_count = warehouse.resources.count_workers(BYTES_PER_WORKER)
    with job.open_process_pool(worker_count) as pool:
        results = pool.map(run_task, tasks, buffersize=2 * worker_count)
        for (partition, row), result in zip(pending_rows.items(), results, strict=True):
            _store_result(warehouse, row, result)
            job.commit_partition(partition)
            count = len(job.completed_partitions)
            job.show_progress(f"model {count} of {len(task_rows)}", count / len(task_rows))


def _log_excluded_fields(warehouse: Warehouse) -> None:
    if rows := warehouse.fetch_rows("fields/queries/training/excluded_fields"):
        log_info(
            f"The corpus is too narrow to learn {format_list((row['field'] for row in rows), 'or')}"
            f": each has fewer than {warehouse.settings['field_min_papers']} labelled papers "
            "(field_min_papers). To cover every field, add broad records with --training PATH, "
            "or import models with --field-models WAREHOUSE."
        )


def _store_result(warehouse: Warehouse, task_row: Row, result: TrainingResult) -> None:
    if result.weights:
        warehouse.db.execute(
            "INSERT INTO trained_field_models VALUES (?, ?)", [task_row["model"], result.weights]
        )
    for predictions in result.test_predictions:
        warehouse.append_query(
            "field_test_predictions",
            "fields/queries/training/test_predictions",
            predictions=predictions,
            **task_row,
        )
