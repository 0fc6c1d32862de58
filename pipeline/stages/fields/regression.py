"""Ridge and logistic regression for the linear field models.

Neither calls BLAS, whose summation order depends on the thread count.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

EPSILON = np.float32(1e-20)  # Guards against division by zero.


def fit_ridge(
    features: csr_array,
    targets: np.ndarray,
    weights: np.ndarray,
    penalty: float,
    iteration_count: int,
) -> np.ndarray:
    """Fit a weighted ridge regression for all target columns, by conjugate gradients.

    The last row of the result is the intercept: the weighted mean of each target.
    """
    has_weight = weights > 0
    features, targets = features[has_weight], targets[has_weight]
    weights = weights[has_weight, None]
    means = (weights * targets).sum(0) / (weights.sum() + EPSILON)
    residual = features.T @ (weights * (targets - means))
    solution, direction = np.zeros_like(residual), residual.copy()
    squared_norm = _dot_columns(residual, residual)
    for _ in range(iteration_count):
        product = features.T @ (weights * (features @ direction)) + penalty * direction
        step_size = squared_norm / (_dot_columns(direction, product) + EPSILON)
        solution += step_size * direction
        residual -= step_size * product
        previous_squared_norm, squared_norm = squared_norm, _dot_columns(residual, residual)
        direction *= squared_norm / (previous_squared_norm + EPSILON)
        direction += residual
    return np.vstack([solution, means])


def _dot_columns(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->j", left, right)


def apply_calibration(features: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    """Map `features` of shape (feature, paper, field) to probabilities of shape (paper, field)."""
    return expit(np.einsum("s,spf->pf", coefficients[1:], features) + coefficients[0])


def fit_calibration(features: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Fit one logistic regression for all fields, with non-negative feature coefficients.

    A separate fit per field would overfit that field's few large journals.
    """
    normalized_weights = weights[:, None] / (weights.sum(dtype=float) * targets.shape[1])
    penalty = 0.1 / targets.size  # Keeps the coefficients finite when the data is separable.

    def compute_loss(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        predicted = apply_calibration(features, coefficients).clip(1e-12, 1 - 1e-12)
        log_loss = -(normalized_weights * np.log(np.where(targets, predicted, 1 - predicted))).sum()
        errors = normalized_weights * (predicted - targets)
        gradient = np.r_[errors.sum(), np.einsum("pf,spf->s", errors, features)]
        return log_loss + penalty * (coefficients**2).sum() / 2, gradient + penalty * coefficients

    initial_coefficients = np.r_[-4, np.ones(len(features))]
    bounds = [(None, None)] + [(0, None)] * len(features)
    result = minimize(
        compute_loss, initial_coefficients, jac=True, bounds=bounds, method="L-BFGS-B"
    )
    return result.x
