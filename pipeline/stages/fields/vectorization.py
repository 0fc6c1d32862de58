"""Hashed term counts and TF-IDF vectors for the linear field models."""

from functools import lru_cache
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from .tokenization import Tokens

BUCKET_COUNT = 2**21
MIN_DOCUMENT_FREQUENCY = 2
TEXT_WEIGHTS = {"title": 2, "abstract": 1, "keywords": 2, "mesh": 2}
NGRAM_SIZES = (3, 4, 5)


def count_words(tokens: Tokens, weight: float = 1) -> csr_array:
    """Return the hashed word counts of each text, multiplied by `weight`."""
    is_word = np.ones(len(tokens.word_ids), bool)
    is_word[tokens.offsets[1:] - 1] = False
    buckets = (tokens.hashes % BUCKET_COUNT).astype(np.int32)[tokens.word_ids[is_word]]
    offsets = tokens.offsets - np.arange(len(tokens.offsets), dtype=np.int32)
    values = np.full(len(buckets), weight, np.float32)
    counts = csr_array((values, buckets, offsets), (len(offsets) - 1, BUCKET_COUNT))
    counts.sum_duplicates()
    return counts


def count_content_words(tokens: dict[str, Tokens]) -> csr_array:
    first, *rest = (count_words(tokens[kind], weight) for kind, weight in TEXT_WEIGHTS.items())
    return sum(rest, first)


def count_character_ngrams(names: pa.Array | pa.ChunkedArray) -> csr_array:
    """Return hashed n-gram counts, in which "cardiology", "cardiac" and "cardiol" overlap."""
    distinct_names = pc.unique(names)
    texts = [" ".join(map(_join_ngrams, name.split())) for name in distinct_names.to_pylist()]
    counts = count_words(Tokens.from_texts(pa.array(texts, pa.string())))
    return counts[pc.index_in(names, distinct_names).to_numpy()]


@lru_cache(maxsize=2**16)
def _join_ngrams(word: str) -> str:
    word = f"<{word}>"
    return " ".join(
        word[start : start + size] for size in NGRAM_SIZES for start in range(len(word) - size + 1)
    )


class TfidfVectorizer:
    """Converts hashed counts to TF-IDF vectors of unit length. `terms` are hash buckets."""

    def __init__(self, terms: np.ndarray, idf: np.ndarray):
        self.terms, self.idf = terms, idf
        self.column_by_bucket = np.full(BUCKET_COUNT, -1, np.int32)
        self.column_by_bucket[terms] = np.arange(len(terms))

    @classmethod
    def from_counts(cls, counts: csr_array, max_terms: int) -> Self:
        document_frequencies = np.bincount(counts.indices, minlength=BUCKET_COUNT)
        candidates = np.flatnonzero(document_frequencies >= MIN_DOCUMENT_FREQUENCY)
        terms = candidates[np.argsort(-document_frequencies[candidates], kind="stable")[:max_terms]]
        idf = 1 + np.log(counts.shape[0] / document_frequencies[terms])
        return cls(terms.astype(np.int32), idf.astype(np.float32))

    def transform_counts(self, counts: csr_array) -> csr_array:
        columns = self.column_by_bucket[counts.indices]
        known_entries = np.flatnonzero(columns >= 0)
        columns = columns[known_entries]
        offsets = np.searchsorted(known_entries, counts.indptr).astype(np.int32)
        values = (1 + np.log(counts.data[known_entries])) * self.idf[columns]
        shape = (counts.shape[0], len(self.terms))
        norms = np.sqrt(csr_array((values**2, columns, offsets), shape).sum(1))
        return csr_array((values / np.repeat(norms, np.diff(offsets)), columns, offsets), shape)
