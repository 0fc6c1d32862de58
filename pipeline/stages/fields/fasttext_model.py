"""Jeangirard's models: trained by fastText, then reduced to one weight matrix.

fastText averages the 100-dimensional vectors of a text's words and bigrams, and multiplies the mean
by an output matrix. Precomputing that product for each vector gives the same result from one weight
per field, and classifies a batch of texts with sparse matrix products.
"""

from collections.abc import Iterable
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array
lazy import fasttext

from ...common.errors import TopicAtlasError
from .serialization import Arrays, decode_strings, encode_strings
from .tokenization import END_OF_LINE, Tokens

MIN_WORD_COUNT = 20
PUBLISHED_OPTIONS = {"wordNgrams": 2, "minCount": MIN_WORD_COUNT, "loss": "ova", "dim": 100}
MAX_BUCKETS = 200_000  # fastText's default of 2,000,000 takes 763 MB per model for any input.
MAX_WORD_VECTORS = 15_000
LEARNING_RATE_DIVISORS = (1, 4, 16)  # One per attempt; an attempt fails if training diverges.
LABEL_PREFIX = "__label__"
BIGRAM_HASH_MULTIPLIER = np.uint64(116049371)  # As in fastText.
MIN_VOTE_PROBABILITY = 0.5


@dataclass(frozen=True)
class TrainingFile:
    """A file in fastText's format. Labels are indices into `fields`, whose names contain spaces."""

    path: Path
    fields: list[str]
    line_count: int
    word_count: int

    @classmethod
    def write_batches(cls, path: Path, batches: Iterable[pa.RecordBatch]) -> Self:
        """Write `batches`, which have the columns `labels` and `words`, to `path`."""
        index_by_field: dict[str, int] = {}
        line_count = word_count = 0
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for batch in batches:
                for fields, words in zip(*batch.to_pydict().values(), strict=True):
                    indices = [
                        index_by_field.setdefault(field, len(index_by_field)) for field in fields
                    ]
                    print(*(f"{LABEL_PREFIX}{index}" for index in indices), words, file=file)
                    line_count += 1
                    word_count += words.count(" ") + 1
        return cls(path, list(index_by_field), line_count, word_count)

    def decode_label(self, label: str) -> str:
        return self.fields[int(label.removeprefix(LABEL_PREFIX))]


def run_fasttext(training_file: TrainingFile, epochs: int, learning_rate: float, seed: int) -> Any:
    """Return the library's trained model object."""
    # fastText cannot open a non-ASCII path on Windows, and the file's own name is ASCII.
    with chdir(training_file.path.parent):
        return fasttext.train_supervised(
            training_file.path.name,
            **PUBLISHED_OPTIONS,
            epoch=epochs,
            lr=learning_rate,
            bucket=min(MAX_BUCKETS, training_file.word_count // 2),
            seed=seed,
            thread=1,  # Multithreaded training is nondeterministic.
            verbose=0,
        )


def precompute_weights(native_model: Any, training_file: TrainingFile) -> Arrays:
    vectors = np.asarray(native_model.f.getInputMatrix())
    # einsum has a fixed summation order; that of BLAS depends on the thread count.
    weights = np.einsum("wd,fd->wf", vectors, native_model.get_output_matrix())
    vector_count = min(len(native_model.words), MAX_WORD_VECTORS)
    with np.errstate(over="ignore"):
        return {
            "fields": encode_strings(map(training_file.decode_label, native_model.labels)),
            "words": encode_strings(native_model.words),
            "weights": weights.astype(np.float16),
            "vectors": vectors[:vector_count].astype(np.float16),
        }


def train_fasttext_model(
    kind: str, training_file: TrainingFile, epochs: int, learning_rate: float, seed: int
) -> Arrays:
    """Train the model of one text kind, retrying with a lower `learning_rate` on divergence."""
    for divisor in LEARNING_RATE_DIVISORS:
        try:
            arrays = precompute_weights(
                run_fasttext(training_file, epochs, learning_rate / divisor, seed), training_file
            )
        except RuntimeError as error:
            if "NaN" not in str(error):
                raise
        else:
            if np.isfinite(arrays["weights"]).all() and np.isfinite(arrays["vectors"]).all():
                return arrays
    raise TopicAtlasError(
        f"fastText diverged on the {kind} model at every learning rate from {learning_rate:g} to "
        f"{learning_rate / LEARNING_RATE_DIVISORS[-1]:g}, so that model was not stored. "
        "Rerun with a lower rate, such as --set field_learning_rate=0.05."
    )


class FastTextModel:
    def __init__(self, kind: str, arrays: Arrays):
        self.kind = kind
        self.fields = decode_strings(arrays["fields"])
        self.words = decode_strings(arrays["words"])
        self.vectors = arrays["vectors"]
        weights = arrays["weights"].astype(np.float32)
        # Unknown words, and the bigram that would span two texts, map to a final row of zeros.
        zero_row = np.zeros((1, len(self.fields)), np.float32)
        self.word_weights = np.vstack([weights[: len(self.words)], zero_row])
        self.bigram_weights = np.vstack([weights[len(self.words) :], zero_row])

    def compute_probabilities(self, tokens: Tokens) -> np.ndarray:
        unknown_row, bucket_count = len(self.words), len(self.bigram_weights) - 1
        row_by_word_id = pc.index_in(tokens.words, self.words).fill_null(unknown_row).to_numpy()
        word_rows = row_by_word_id[tokens.word_ids]
        hashes = tokens.hashes.view(np.int32).astype(np.uint64)[tokens.word_ids]
        bigram_hashes = hashes[:-1] * BIGRAM_HASH_MULTIPLIER + hashes[1:]
        bigram_rows = np.empty_like(word_rows)
        bigram_rows[:-1] = bigram_hashes % np.uint64(bucket_count)
        bigram_rows[tokens.offsets[1:] - 1] = bucket_count
        ones = np.ones(len(word_rows), np.float32)
        totals = sum(
            csr_array((ones, rows, tokens.offsets), (len(tokens.lengths), len(weights))) @ weights
            for rows, weights in (
                (word_rows, self.word_weights),
                (bigram_rows, self.bigram_weights),
            )
        )
        known_word_counts = np.add.reduceat(word_rows != unknown_row, tokens.offsets[:-1])
        term_counts = known_word_counts + tokens.lengths - 1
        # The logistic function, in a form that does not overflow.
        return (1 + np.tanh(totals / np.maximum(term_counts, 1)[:, None] / 2)) / 2

    def predict_fields(
        self, papers: pa.RecordBatch, tokens: dict[str, Tokens]
    ) -> dict[str, np.ndarray]:
        """Return a (paper, field) probability matrix by model name, with 0 where it has no vote."""
        probabilities = self.compute_probabilities(tokens[self.kind])
        can_vote = papers["can_vote"].field(self.kind).to_numpy(zero_copy_only=False)
        is_vote = can_vote[:, None] & (probabilities >= MIN_VOTE_PROBABILITY)
        return {self.kind: probabilities * is_vote}

    def get_word_vectors(self) -> pa.Table:
        """Return the most frequent words with their vectors."""
        word_count, dimension = self.vectors.shape
        values = self.vectors.astype(np.float32).ravel()
        vectors = pa.FixedSizeListArray.from_arrays(values, dimension)
        table = pa.table({"word": self.words[:word_count], "vector": vectors})
        return table.filter(pc.field("word") != END_OF_LINE)
