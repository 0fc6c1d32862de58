"""Apply the stored models to the loaded papers."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

lazy import pyarrow as pa
lazy import pyarrow.compute as pc

from ...engine.job import Job
from ...engine.warehouse import Warehouse
lazy from .classifier import Classifier
lazy from .group_model import GROUP_MODELS

BATCH_SIZE = 4096
BYTES_PER_BATCH = 150 * 10**6


def read_serialized_models(warehouse: Warehouse) -> dict[str, bytes]:
    rows = warehouse.fetch_rows("fields/queries/prediction/models")
    return {row["model"]: row["weights"] for row in rows}


def predict_fields(job: Job) -> None:
    """Fill `field_predictions` and `field_group_predictions`, one doc_id range per commit."""
    warehouse = job.warehouse
    if not (serialized_models := read_serialized_models(warehouse)):
        return
    classifier = Classifier(serialized_models)
    partitions = warehouse.fetch_rows("fields/queries/prediction/partitions")
    for index, id_range in enumerate(partitions):
        if str(index) in job.completed_partitions:
            continue
        job.show_progress(f"partition {index + 1} of {len(partitions)}", index / len(partitions))
        batches = warehouse.iter_batches("fields/queries/prediction/texts", BATCH_SIZE, **id_range)
        for predictions in predict_batches(warehouse, classifier, batches):
            is_group = pc.field("model").isin(GROUP_MODELS)
            warehouse.insert_arrow("field_predictions", predictions.filter(~is_group))
            warehouse.insert_arrow("field_group_predictions", predictions.filter(is_group))
        job.commit_partition(str(index))


def predict_batches(
    warehouse: Warehouse, classifier: Classifier, batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.Table]:
    # Threads suffice: Arrow, NumPy and SciPy release the GIL.
    worker_count = warehouse.resources.count_workers(BYTES_PER_BATCH)
    with ThreadPoolExecutor(worker_count) as pool:
        yield from pool.map(classifier.predict_batch, batches, buffersize=worker_count + 1)
