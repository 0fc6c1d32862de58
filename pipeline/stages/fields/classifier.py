"""Deserialize stored models and apply them to a batch of papers."""

import zipfile
from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from ...common.errors import InvalidInputError
from .best_model import BestModel
from .fasttext_model import FastTextModel
from .group_model import GroupModel
from .serialization import deserialize_arrays
from .tokenization import tokenize_papers

PREDICTION_SCHEMA = pa.schema(
    {"doc_id": pa.int64(), "model": pa.string(), "field": pa.string(), "probability": pa.float32()}
)


def load_model(name: str, content: bytes) -> BestModel | GroupModel | FastTextModel:
    try:
        arrays = deserialize_arrays(content)
        if name == "group":
            return GroupModel(arrays)
        return BestModel(arrays) if name == "best" else FastTextModel(name, arrays)
    except (ValueError, LookupError, EOFError, zipfile.BadZipFile) as error:
        raise InvalidInputError(
            f"The stored {name} field model cannot be read ({error}). Run `run-all` on its source "
            "warehouse, then import it again with --field-models."
        ) from error


class Classifier:
    def __init__(self, serialized_models: Mapping[str, bytes]):
        self.models = [load_model(name, content) for name, content in serialized_models.items()]

    def predict_batch(self, papers: pa.RecordBatch) -> pa.Table:
        """Return rows of `field_predictions` for a batch of the macro `extract_field_texts`."""
        tokens = tokenize_papers(papers)
        tables = []
        for model in self.models:
            for name, probabilities in model.predict_fields(papers, tokens).items():
                paper_indices, field_indices = np.nonzero(probabilities)
                columns = {
                    "doc_id": papers["doc_id"].take(paper_indices),
                    "model": pa.repeat(name, len(paper_indices)),
                    "field": model.fields.take(field_indices),
                    "probability": probabilities[paper_indices, field_indices].astype(np.float32),
                }
                tables.append(pa.table(columns, PREDICTION_SCHEMA))
        return pa.concat_tables(tables)
