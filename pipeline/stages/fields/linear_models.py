"""Linear models of a paper's content and of its journal name, plus a calibration.

Each linear model is cross-fitted over five folds. A journal name is always scored by the fit that
excludes that journal, and the calibration is fitted on out-of-fold scores.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array, vstack

from .regression import apply_calibration, fit_calibration, fit_ridge
from .serialization import Arrays, decode_strings, encode_strings
from .tokenization import Tokens, tokenize_papers
from .vectorization import TfidfVectorizer, count_character_ngrams, count_content_words, count_words

FOLD_COUNT = 5
CONTENT_PENALTY, NAME_PENALTY = 3.0, 1.5
NAME_AS_PAPER_WEIGHT = 0.5  # The content model also trains on journal names, as short texts.
BATCH_SIZE = 10_000


@dataclass(frozen=True)
class FitLimits:
    max_terms: int
    iteration_count: int
    max_calibration_papers: int


@dataclass(frozen=True)
class CrossFittedRidge:
    """`fits[k]` excludes fold `k`. `fits[FOLD_COUNT]` is their mean, used for unseen inputs."""

    vectorizer: TfidfVectorizer
    fits: np.ndarray

    @classmethod
    def from_training_data(
        cls,
        counts: csr_array,
        targets: np.ndarray,
        weights: np.ndarray,
        folds: np.ndarray,
        penalty: float,
        limits: FitLimits,
    ) -> Self:
        vectorizer = TfidfVectorizer.from_counts(counts, limits.max_terms)
        vectors = vectorizer.transform_counts(counts)
        fits = [
            fit_ridge(vectors, targets, weights * (folds != fold), penalty, limits.iteration_count)
            for fold in range(FOLD_COUNT)
        ]
        # Rounded as in storage, so that the calibration is fitted on the stored model's scores.
        return cls._from_fits(vectorizer, np.array(fits, np.float16))

    @classmethod
    def from_arrays(cls, arrays: Arrays, prefix: str) -> Self:
        vectorizer = TfidfVectorizer(arrays[f"{prefix}_terms"], arrays[f"{prefix}_idf"])
        return cls._from_fits(vectorizer, arrays[f"{prefix}_fits"])

    @classmethod
    def _from_fits(cls, vectorizer: TfidfVectorizer, fits: np.ndarray) -> Self:
        fits = fits.astype(np.float32)
        return cls(vectorizer, np.vstack([fits, fits.mean(0, keepdims=True)]))

    def to_arrays(self, prefix: str) -> Arrays:
        return {
            f"{prefix}_terms": self.vectorizer.terms,
            f"{prefix}_idf": self.vectorizer.idf,
            f"{prefix}_fits": self.fits[:FOLD_COUNT].astype(np.float16),
        }

    def compute_features(self, counts: csr_array, folds: np.ndarray) -> np.ndarray:
        """Per text and field: the score, its square root, and its margin to the top score."""
        vectors = self.vectorizer.transform_counts(counts)
        scores = np.empty((len(folds), self.fits.shape[2]), np.float32)
        for fold, fit in enumerate(self.fits):
            scores[folds == fold] = vectors[folds == fold] @ fit[:-1] + fit[-1]
        return np.array([scores, np.sqrt(scores.clip(0)), scores - scores.max(1, keepdims=True)])


def train_linear_models(
    papers: pa.Table, journals: pa.Table, paper_folds: np.ndarray, limits: FitLimits
) -> Arrays:
    """`papers` has the model inputs, `labels` and `weight`; `journals` has names and `labels`."""
    labels = pa.chunked_array([*papers["labels"].chunks, *journals["labels"].chunks])
    fields = pc.unique(pc.list_flatten(labels)).sort()
    paper_targets, name_targets = np.split(_binarize_labels(labels, fields), [len(papers)])
    paper_weights = papers["weight"].to_numpy()
    paper_counts = vstack(
        [count_content_words(tokenize_papers(batch)) for batch in papers.to_batches(BATCH_SIZE)],
        "csr",
    )
    names = journals["journal"].combine_chunks()
    name_weights = np.ones(len(names), np.float32)
    name_folds = journals["journal_fold"].to_numpy() - 1
    content_model = CrossFittedRidge.from_training_data(
        vstack([paper_counts, count_words(Tokens.from_texts(names))], "csr"),
        np.vstack([paper_targets, name_targets]),
        np.r_[paper_weights / paper_weights.mean(), NAME_AS_PAPER_WEIGHT * name_weights],
        np.r_[paper_folds, name_folds],
        CONTENT_PENALTY,
        limits,
    )
    name_model = CrossFittedRidge.from_training_data(
        count_character_ngrams(names), name_targets, name_weights, name_folds, NAME_PENALTY, limits
    )

    subset = slice(limits.max_calibration_papers)
    content_features = content_model.compute_features(paper_counts[subset], paper_folds[subset])
    name_features = _compute_name_features(name_model, papers[subset])
    joint_features = np.vstack([content_features, name_features])
    targets, weights = paper_targets[subset], paper_weights[subset]
    return {
        "fields": encode_strings(fields.to_pylist()),
        **content_model.to_arrays("content"),
        **name_model.to_arrays("name"),
        "content_calibration": fit_calibration(content_features, targets, weights),
        "name_calibration": fit_calibration(name_features, targets, weights),
        "joint_calibration": fit_calibration(joint_features, targets, weights),
    }


class LinearModels:
    def __init__(self, arrays: Arrays):
        self.fields = decode_strings(arrays["fields"])
        self.content_model = CrossFittedRidge.from_arrays(arrays, "content")
        self.name_model = CrossFittedRidge.from_arrays(arrays, "name")
        self.content_calibration = arrays["content_calibration"]
        self.name_calibration = arrays["name_calibration"]
        self.joint_calibration = arrays["joint_calibration"]

    def compute_probabilities(
        self, papers: pa.RecordBatch, tokens: dict[str, Tokens], folds: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return (paper, label) matrices with and without the journal name.

        `folds` selects each paper's content fit. A row is zero if the paper has no text.
        """
        counts = count_content_words(tokens)
        content_features = self.content_model.compute_features(counts, folds)
        name_features = _compute_name_features(self.name_model, papers)
        has_content = np.diff(counts.indptr)[:, None] > 0
        has_name = tokens["journal"].lengths[:, None] > 1
        content_only = apply_calibration(content_features, self.content_calibration) * has_content
        name_only = apply_calibration(name_features, self.name_calibration)
        joint = apply_calibration(
            np.vstack([content_features, name_features]), self.joint_calibration
        )
        combined = np.where(has_name, np.where(has_content, joint, name_only), content_only)
        return combined, content_only


def _compute_name_features(
    name_model: CrossFittedRidge, papers: pa.Table | pa.RecordBatch
) -> np.ndarray:
    counts = count_character_ngrams(papers["journal"])
    return name_model.compute_features(counts, papers["journal_fold"].to_numpy() - 1)


def _binarize_labels(labels: pa.ChunkedArray, fields: pa.Array) -> np.ndarray:
    indicators = np.zeros((len(labels), len(fields)), np.float32)
    columns = pc.index_in(pc.list_flatten(labels), fields)
    indicators[pc.list_parent_indices(labels).to_numpy(), columns.to_numpy()] = 1
    return indicators
