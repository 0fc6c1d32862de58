"""Fit the coefficients of topic_probabilities.sql and relevance.sql by maximum likelihood.

python -m benchmarks.assignment WAREHOUSE --unrelated OTHER --features DIRECTORY/NAME
python -m benchmarks.assignment_fit DIRECTORY

Run the first command for several corpora.
"""

import argparse
from pathlib import Path

import duckdb
import numpy as np
from scipy.optimize import minimize

# Both models are conditional logits. Each row is one alternative of a choice.
TOPIC_CHOICES_SQL = """
SELECT dense_rank() OVER (ORDER BY filename, position) - 1 AS choice,
    topic_id = expected_id AS is_chosen, predictors
FROM (
    FROM read_parquet($directory || '/*.topic_features.parquet', filename = true)
    QUALIFY bool_or(topic_id = expected_id) OVER (PARTITION BY filename, position)
)
"""
RELEVANCE_CHOICES_SQL = """
SELECT dense_rank() OVER (ORDER BY filename, position) - 1 AS choice,
    is_related = (expected_id IS NOT NULL) AS is_chosen,
    [value * is_related::INTEGER FOR value IN predictors] AS predictors
FROM read_parquet($directory || '/*.relevance_features.parquet', filename = true),
    unnest([true, false]) AS alternatives(is_related)
WHERE regexp_matches(filename, '[.](text|title)( of .*)?[.]relevance')
"""


def fit_coefficients(choices: np.ndarray, is_chosen: np.ndarray, values: np.ndarray) -> np.ndarray:
    def compute_loss(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        scores = values @ coefficients
        scores -= scores[is_chosen][np.argsort(choices[is_chosen])][choices]
        odds = np.exp(np.minimum(scores, 300))
        totals = np.bincount(choices, odds)
        return np.log(totals).sum(), (odds / totals[choices] - is_chosen) @ values

    return np.asarray(minimize(compute_loss, np.zeros(values.shape[1]), jac=True).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parameters = {"directory": str(parser.parse_args().directory)}
    for name, query in (("topic", TOPIC_CHOICES_SQL), ("relevance", RELEVANCE_CHOICES_SQL)):
        choices, is_chosen, predictors = duckdb.sql(query, params=parameters).fetchnumpy().values()
        print(name, fit_coefficients(choices, is_chosen, np.stack(predictors)).round(2).tolist())


if __name__ == "__main__":
    main()
