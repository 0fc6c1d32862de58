"""A paper's four-digit group, from linear models of its content and of its journal name.

The folds are those of the journals, and every paper is scored by the fit that excludes its journal.
One training therefore gives both the stored model and its accuracy on held-out journals.
"""

import numpy as np
import pyarrow as pa

from .linear_models import FitLimits, LinearModels, train_linear_models
from .serialization import Arrays
from .tokenization import Tokens

# Lower than the limits of `best`: cost and size are proportional to the number of labels.
FIT_LIMITS = FitLimits(max_terms=20_000, iteration_count=6, max_calibration_papers=4_000)
GROUP_MODELS = ("group", "group_content")


def train_group_model(papers: pa.Table, journals: pa.Table) -> Arrays:
    """Train on the results of the queries `group_papers` and `group_journals`."""
    return train_linear_models(papers, journals, papers["journal_fold"].to_numpy() - 1, FIT_LIMITS)


class GroupModel(LinearModels):
    def predict_fields(
        self, papers: pa.RecordBatch, tokens: dict[str, Tokens]
    ) -> dict[str, np.ndarray]:
        """Return a (paper, group) matrix per model name, with only each row's top probability."""
        folds = papers["journal_fold"].to_numpy() - 1
        matrices = self.compute_probabilities(papers, tokens, folds)
        return {
            name: matrix * (np.arange(matrix.shape[1]) == matrix.argmax(1, keepdims=True))
            for name, matrix in zip(GROUP_MODELS, matrices, strict=True)
        }
