"""Method `best`: a paper's fields, from linear models of its content and of its journal name.

A training paper is scored by the fit that excludes it, so no prediction is a memorized label.
"""

import numpy as np
import pyarrow as pa

from .linear_models import FOLD_COUNT, FitLimits, LinearModels, train_linear_models
from .serialization import Arrays
from .tokenization import Tokens

FIT_LIMITS = FitLimits(max_terms=50_000, iteration_count=12, max_calibration_papers=20_000)
MIN_STORED_PROBABILITY = 0.1  # A paper's most probable field is stored regardless.


def train_best_model(papers: pa.Table, journals: pa.Table) -> Arrays:
    """Train on the results of the queries `best_papers` and `best_journals`."""
    keys = papers["duplicate_key"].to_numpy()
    arrays = train_linear_models(papers, journals, (keys % FOLD_COUNT).astype(int), FIT_LIMITS)
    return arrays | {"trained_keys": np.sort(keys)}


class BestModel(LinearModels):
    def __init__(self, arrays: Arrays):
        super().__init__(arrays)
        self.training_keys = arrays["trained_keys"]

    def predict_fields(
        self, papers: pa.RecordBatch, tokens: dict[str, Tokens]
    ) -> dict[str, np.ndarray]:
        """Return a (paper, field) probability matrix per model name. Zeros are not stored."""
        keys = papers["duplicate_key"].to_numpy()
        folds = np.where(np.isin(keys, self.training_keys), keys % FOLD_COUNT, FOLD_COUNT)
        combined, content_only = self.compute_probabilities(papers, tokens, folds)
        return {
            "best": _zero_low_probabilities(combined),
            "best_content": _zero_low_probabilities(content_only),
        }


def _zero_low_probabilities(probabilities: np.ndarray) -> np.ndarray:
    thresholds = probabilities.max(1, keepdims=True).clip(max=MIN_STORED_PROBABILITY)
    return probabilities * (probabilities >= thresholds)
