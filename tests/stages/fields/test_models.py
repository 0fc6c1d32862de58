"""The models' calculations, compared with fastText and scikit-learn."""

import io
import random

import numpy as np
import pyarrow as pa
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.stages.fields.classifier import load_model
from pipeline.stages.fields.fasttext_model import (
    FastTextModel,
    TrainingFile,
    precompute_weights,
    run_fasttext,
    train_fasttext_model,
)
from pipeline.stages.fields.regression import fit_calibration, fit_ridge
from pipeline.stages.fields.serialization import serialize_arrays
from pipeline.stages.fields.tokenization import Tokens
from tests.stages.fields.corpus import SUBJECTS, generate_text
from tests.support import create_table


@pytest.fixture
def training_file(tmp_path):
    rng = random.Random(1)
    codes = list(SUBJECTS) * 40
    lines = {
        "labels": [[f"Field {code}"] for code in codes],
        "words": [f"{generate_text(rng, code, 12)} β{code} 癌" for code in codes],
    }
    return TrainingFile.write_batches(tmp_path / "lines.txt", [pa.record_batch(lines)])


def test_precomputed_weights_reproduce_fasttext_probabilities(training_file):
    native_model = run_fasttext(training_file, epochs=20, learning_rate=0.5, seed=1)
    model = load_model("title", serialize_arrays(precompute_weights(native_model, training_file)))
    texts = ["", "  tumour  ", "unheard of words", "neuron β1109 癌 phage ", "ligand " * 300]
    texts += [generate_text(random.Random(2), code, 5) for code in SUBJECTS]
    actual = model.compute_probabilities(Tokens.from_texts(pa.array(texts)))
    assert actual.min() < 0.1 and actual.max() > 0.9
    for line, row in zip(texts, actual, strict=True):
        labels, probabilities = native_model.predict(line, k=-1)
        names = [training_file.decode_label(label) for label in labels]
        # fastText reads its sigmoid from a lookup table with steps of 1/32.
        expected = pytest.approx(dict(zip(names, probabilities, strict=True)), abs=0.01)
        assert dict(zip(model.fields.to_pylist(), row, strict=True)) == expected


def test_diverging_training_is_retried_at_a_lower_rate_or_fails(training_file):
    with pytest.raises(RuntimeError, match="NaN"):
        run_fasttext(training_file, epochs=5, learning_rate=100, seed=1)
    model = FastTextModel(
        "title", train_fasttext_model("title", training_file, epochs=5, learning_rate=100, seed=1)
    )
    [row] = model.compute_probabilities(
        Tokens.from_texts(pa.array(["tumour carcinoma metastasis"]))
    )
    assert model.fields[row.argmax()].as_py() == "Field 1112"
    with pytest.raises(TopicAtlasError, match=r"diverged on the title model.*field_learning_rate"):
        train_fasttext_model("title", training_file, epochs=5, learning_rate=1e9, seed=1)


def test_normalization_removes_label_prefixes_line_breaks_and_accents(warehouse):
    columns = "doc_id INT, title TEXT, abstract TEXT, journal TEXT, keywords TEXT[], mesh TEXT[]"
    rows = [
        (1, "__label__3 Émile's\r\nβ-cell\0</s>", "word " * 19, "Blood", ["one"], ["A", "B"]),
        (2, "word, " * 10, "word " * 20, "Blood  Reviews.", ["two words"], []),
    ]
    create_table(warehouse, "records", columns, rows)
    short_paper, long_paper = warehouse.fetch_rows("fields/queries/classify/record_texts")
    assert short_paper["title"].split() == ["label", "3", "emile", "s", "β", "cell", "s"]
    assert not {"\n", "\r", "\0"} & set(short_paper["title"])
    assert [kind for kind, can_vote in short_paper["can_vote"].items() if can_vote] == ["mesh"]
    assert [kind for kind, can_vote in long_paper["can_vote"].items() if not can_vote] == ["mesh"]
    assert long_paper["journal"] == "blood reviews"


def test_pickled_or_corrupt_weights_are_rejected():
    pickled = io.BytesIO()
    np.savez(pickled, layout=np.array(1), fields=np.array([print], dtype=object))
    for content in (
        pickled.getvalue(),
        serialize_arrays({})[:50],
        b"",
        serialize_arrays({"layout": np.array(99)}),
    ):
        with pytest.raises(InvalidInputError, match="cannot be read"):
            load_model("best", content)


def test_a_model_in_the_stored_format_is_loadable():
    """Users' warehouses hold these array names. Rows of `weights` are words, then bigrams."""
    content = io.BytesIO()
    np.savez(
        content,
        layout=np.array(1),
        fields=np.frombuffer(b"A\0B", np.uint8),
        words=np.frombuffer(b"</s>\0rat", np.uint8),
        weights=np.array([[0, 0], [6, -3], [0, 0]], np.float16),
        vectors=np.zeros((2, 100), np.float16),
    )
    model = load_model("title", content.getvalue())
    [row] = model.compute_probabilities(Tokens.from_texts(pa.array(["rat"])))
    # The mean is over three terms: "rat", "</s>" and their bigram.
    assert row == pytest.approx(1 / (1 + np.exp([-2, 1])))
    assert model.fields.to_pylist() == ["A", "B"]


def test_ridge_reaches_the_exact_solution():
    rng = np.random.default_rng(1)
    features, targets = rng.normal(size=(60, 8)), rng.random((60, 3))
    weights = np.r_[np.zeros(10), rng.random(50)]
    means = np.average(targets, 0, weights)
    weighted = features.T * weights
    exact = np.linalg.solve(weighted @ features + 2 * np.eye(8), weighted @ (targets - means))
    solution = fit_ridge(csr_array(features), targets, weights, penalty=2, iteration_count=12)
    assert solution == pytest.approx(np.vstack([exact, means]), abs=1e-6)


def test_calibration_is_logistic_regression_that_zeroes_a_negative_coefficient():
    rng = np.random.default_rng(1)
    features = rng.normal(size=(2, 500, 4))
    targets = rng.random((500, 4)) < 1 / (1 + np.exp(1 - 2 * features[0] + features[1]))
    reference_model = LogisticRegression(alpha=0.1).fit(features[0].reshape(-1, 1), targets.ravel())
    coefficients = fit_calibration(features, targets, np.ones(500))
    assert coefficients == pytest.approx(
        [*reference_model.intercept_, *reference_model.coef_[0], 0], abs=0.01
    )
