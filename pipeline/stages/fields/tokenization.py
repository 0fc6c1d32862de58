"""Tokenize a batch of texts once, for all models."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

TEXT_KINDS = ("title", "abstract", "keywords", "mesh", "journal")
END_OF_LINE = "</s>"  # fastText appends this token to every text.
FNV_OFFSET_BASIS, FNV_PRIME = 2166136261, np.uint32(16777619)


@dataclass(frozen=True)
class Tokens:
    """Text `i` is `words[word_ids[offsets[i]:offsets[i + 1]]]` and ends with END_OF_LINE."""

    words: pa.StringArray
    word_ids: np.ndarray
    offsets: np.ndarray

    @classmethod
    def from_texts(cls, texts: pa.Array | pa.ChunkedArray) -> Self:
        lines = pc.binary_join_element_wise(texts, END_OF_LINE, " ")
        word_lists = pc.ascii_split_whitespace(pc.ascii_ltrim_whitespace(lines))
        if isinstance(word_lists, pa.ChunkedArray):
            word_lists = word_lists.combine_chunks()
        encoded = word_lists.values.dictionary_encode()
        return cls(encoded.dictionary, encoded.indices.to_numpy(), word_lists.offsets.to_numpy())

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.offsets)

    @cached_property
    def hashes(self) -> np.ndarray:
        """fastText's hash of each distinct word: 32-bit FNV-1a over sign-extended bytes."""
        _, offset_buffer, data_buffer = self.words.buffers()
        byte_offsets = np.frombuffer(offset_buffer, np.int32, len(self.words) + 1)
        extended_bytes = np.frombuffer(data_buffer, np.int8).astype(np.uint32)
        hashes = np.full(len(self.words), FNV_OFFSET_BASIS, np.uint32)
        pending_ids, byte_indices = np.arange(len(self.words)), byte_offsets[:-1]
        while len(pending_ids):
            hashes[pending_ids] = (hashes[pending_ids] ^ extended_bytes[byte_indices]) * FNV_PRIME
            has_next_byte = byte_indices + 1 < byte_offsets[pending_ids + 1]
            pending_ids, byte_indices = pending_ids[has_next_byte], byte_indices[has_next_byte] + 1
        return hashes


def tokenize_papers(papers: pa.RecordBatch) -> dict[str, Tokens]:
    return {kind: Tokens.from_texts(papers[kind]) for kind in TEXT_KINDS}
