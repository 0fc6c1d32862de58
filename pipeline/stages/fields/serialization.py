"""Serialize a model as named arrays in NumPy's .npz format, without pickle.

Array names and the key "layout" are persistent: users' warehouses hold imported models.
"""

import io
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa

Arrays = dict[str, np.ndarray]
FORMAT_VERSION_KEY = "layout"
FORMAT_VERSION = 1  # Increment when the meaning of an array changes.


def serialize_arrays(arrays: Arrays) -> bytes:
    file = io.BytesIO()
    entries: dict[str, Any] = {FORMAT_VERSION_KEY: np.array(FORMAT_VERSION), **arrays}
    np.savez(file, allow_pickle=False, **entries)
    return file.getvalue()


def deserialize_arrays(content: bytes) -> Arrays:
    with np.load(io.BytesIO(content), allow_pickle=False) as file:
        arrays = dict(file)
    if (version := arrays.pop(FORMAT_VERSION_KEY)) != FORMAT_VERSION:
        raise ValueError(f"model format is {version}, expected {FORMAT_VERSION}")
    return arrays


def encode_strings(strings: Iterable[str]) -> np.ndarray:
    """Return NUL-separated UTF-8. A NumPy string array would pad every item to the longest."""
    return np.frombuffer("\0".join(strings).encode(), np.uint8)


def decode_strings(array: np.ndarray) -> pa.StringArray:
    return pa.array(array.tobytes().decode().split("\0") if len(array) else [], pa.string())
