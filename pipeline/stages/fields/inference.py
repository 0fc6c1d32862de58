"""Apply a warehouse's models to new records and to words, without modifying the warehouse."""

from collections.abc import Sequence

lazy import pyarrow as pa

from ...common.errors import InvalidInputError
from ...common.formatting import format_list
from ...engine.runner import require_current_tables
from ...engine.warehouse import Row, Warehouse
from .prediction import BATCH_SIZE, predict_batches, read_serialized_models
lazy from .classifier import PREDICTION_SCHEMA, Classifier, load_model
lazy from .fasttext_model import MAX_WORD_VECTORS, MIN_WORD_COUNT, FastTextModel


def require_models(warehouse: Warehouse) -> None:
    require_current_tables(warehouse, "field_models", "field_readiness", "broad_journals")
    if reason := warehouse.fetch_row("fields/queries/classify/readiness")["reason"]:
        raise InvalidInputError(f"{warehouse.path} has no field models: {reason}")


def classify_records(warehouse: Warehouse, records: pa.Table, method: str) -> pa.Table:
    """Return one row per record and field. `records` has the columns of `documents`."""
    classifier = Classifier(read_serialized_models(warehouse))
    return warehouse.fetch_arrow(
        "fields/queries/classify/classified_records",
        records=records,
        record_predictions=predict_records(warehouse, classifier, records),
        method=method,
    )


def predict_records(warehouse: Warehouse, classifier: Classifier, records: pa.Table) -> pa.Table:
    """Return the predictions for `records`, with the columns of `field_predictions`."""
    texts = warehouse.fetch_arrow("fields/queries/classify/record_texts", records=records)
    tables = predict_batches(warehouse, classifier, texts.to_batches(BATCH_SIZE))
    return pa.concat_tables([PREDICTION_SCHEMA.empty_table(), *tables])


def find_nearest_words(
    warehouse: Warehouse, kind: str, words: Sequence[str], signs: Sequence[int], count: int
) -> list[Row]:
    """Return the `count` words nearest to the sum of `words`, each multiplied by its sign."""
    serialized_models = read_serialized_models(warehouse)
    model = load_model(kind, serialized_models[kind]) if kind in serialized_models else None
    if not isinstance(model, FastTextModel):
        raise InvalidInputError(
            f"There is no {kind} model: fewer than {MIN_WORD_COUNT} sampled papers had enough "
            f"{kind} text."
        )
    relations = {
        "query_words": pa.table({"word": words, "sign": signs}),
        "word_vectors": model.get_word_vectors(),
    }
    if unknown_rows := warehouse.fetch_rows("fields/queries/words/unknown", **relations):
        unknown_words = format_list((repr(row["word"]) for row in unknown_rows), "or")
        raise InvalidInputError(
            f"The {kind} model has no vector for {unknown_words}. Its vocabulary is the "
            f"{MAX_WORD_VECTORS:,} most frequent single words that occur at least {MIN_WORD_COUNT} "
            "times in its sample. The abstract model has the largest vocabulary."
        )
    return warehouse.fetch_rows("fields/queries/words/nearest", count=count, **relations)
