"""Apply a warehouse's field models to new records and to words."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from ..engine.warehouse import Row, Warehouse
from ..exports.classified_records import write_classified_records
from ..exports.destinations import validate_destinations
from ..stages.fields import inference
from .memory_tables import Input, write_input_files
from .transient_input import read_records
from .warehouse_file import WarehouseFile


def classify_documents(file: WarehouseFile, inputs: Sequence[Input], method: str) -> pa.Table:
    with file.open_for_reading() as warehouse:
        return _classify_inputs(warehouse, inputs, method)


def export_classified_documents(
    file: WarehouseFile, paths: Sequence[Path], method: str, output: Path | None, is_json: bool
) -> None:
    """Write CSV or JSON to `output`, or to standard output if it is None."""
    with file.open_for_reading() as warehouse:
        if output:
            validate_destinations(warehouse, [output], paths)
        classified = _classify_inputs(warehouse, paths, method)
        write_classified_records(warehouse, classified, output, is_json)


def find_nearest_words(
    file: WarehouseFile, model: str, words: Sequence[str], signs: Sequence[int], count: int
) -> list[Row]:
    """The `count` words nearest to the signed sum of the vectors of `words`."""
    with file.open_for_reading() as warehouse:
        inference.require_models(warehouse)
        return inference.find_nearest_words(warehouse, model, words, signs, count)


def _classify_inputs(warehouse: Warehouse, inputs: Sequence[Input], method: str) -> pa.Table:
    inference.require_models(warehouse)
    records = read_records(write_input_files(warehouse, inputs), warehouse.resources)
    return inference.classify_records(warehouse, records, method)
