"""Train and test one model in a worker process. The parent passes the input data as files."""

from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

import pyarrow as pa

from .best_model import train_best_model
from .classifier import Classifier
from .fasttext_model import MIN_WORD_COUNT, TrainingFile, train_fasttext_model
from .group_model import train_group_model
from .serialization import Arrays, serialize_arrays
lazy from ...engine.warehouse import Row, Warehouse

BATCH_SIZE = 4096
QUERY_DIRECTORY = "fields/queries/training"
# Epochs and learning rate. With the published ones, a small sample gives too few updates to learn.
PUBLISHED_SCHEDULE, SMALL_SAMPLE_SCHEDULE = (50, 0.1), (25, 1.0)
MAX_SMALL_SAMPLE_LINES = 50_000
LINEAR_MODEL_TRAINERS = {"best": train_best_model, "group": train_group_model}


@dataclass(frozen=True)
class TrainingTask:
    model: str
    is_stored: bool  # False if the model is trained only for evaluation.
    input_directory: Path
    training_file: TrainingFile | None  # None for `best` and `group`.
    settings: dict[str, Any]


@dataclass(frozen=True)
class TrainingResult:
    weights: bytes | None
    test_predictions: list[pa.Table]


def prepare_task(warehouse: Warehouse, task_row: Row, input_directory: Path) -> TrainingTask:
    """Write the inputs of `task_row`, a row of the query `tasks`, to `input_directory`."""

    def write_input(name: str, query: str) -> None:
        table = warehouse.fetch_arrow(f"{QUERY_DIRECTORY}/{query}", **task_row)
        with (
            (input_directory / name).open("wb") as file,
            pa.ipc.new_stream(file, table.schema) as stream,
        ):
            stream.write_table(table, BATCH_SIZE)

    input_directory.mkdir(parents=True, exist_ok=True)
    model, training_file = task_row["model"], None
    # The group model is tested on its training papers, each by the fit that excludes its journal.
    write_input("test_papers", "group_papers" if model == "group" else "test_papers")
    if model in LINEAR_MODEL_TRAINERS:
        write_input("papers", f"{model}_papers")
        write_input("journals", f"{model}_journals")
    else:
        lines = warehouse.iter_batches(f"{QUERY_DIRECTORY}/fasttext_lines", BATCH_SIZE, **task_row)
        training_file = TrainingFile.write_batches(input_directory / "lines.txt", lines)
    return TrainingTask(
        model, task_row["is_stored"], input_directory, training_file, warehouse.settings
    )


def run_task(task: TrainingTask) -> TrainingResult:
    result = TrainingResult(None, [])
    if arrays := _train_model(task):
        weights = serialize_arrays(arrays)
        classifier = Classifier({task.model: weights})
        test_batches = _read_input(task, "test_papers").to_batches()
        predictions = [classifier.predict_batch(batch) for batch in test_batches]
        result = TrainingResult(weights if task.is_stored else None, predictions)
    rmtree(task.input_directory)
    return result


def _train_model(task: TrainingTask) -> Arrays | None:
    """Return None if there is too little text: fastText ignores words under MIN_WORD_COUNT."""
    if task.training_file is None:
        papers, journals = _read_input(task, "papers"), _read_input(task, "journals")
        return LINEAR_MODEL_TRAINERS[task.model](papers, journals) if len(papers) else None
    if task.training_file.line_count < MIN_WORD_COUNT:
        return None
    options = get_fasttext_options(task.training_file, task.settings)
    return train_fasttext_model(task.model, task.training_file, *options)


def get_fasttext_options(file: TrainingFile, settings: dict[str, Any]) -> tuple[int, float, int]:
    """Return the epoch count, the learning rate and the seed."""
    is_small = file.line_count <= MAX_SMALL_SAMPLE_LINES
    epochs, learning_rate = SMALL_SAMPLE_SCHEDULE if is_small else PUBLISHED_SCHEDULE
    return (
        settings["field_epochs"] or epochs,
        settings["field_learning_rate"] or learning_rate,
        settings["seed"],
    )


def _read_input(task: TrainingTask, name: str) -> pa.Table:
    with (task.input_directory / name).open("rb") as file:
        return pa.ipc.open_stream(file).read_all()
