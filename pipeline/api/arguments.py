"""Validate API arguments, and convert paths and data frames to the types that workflows take."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol

import msgspec
import pyarrow as pa
import pyarrow.compute as pc

from ..common.errors import InvalidInputError
from ..workflows.memory_tables import Input


class ArrowStream(Protocol):
    """An Arrow table, a pandas or Polars frame, or any other exporter of the Arrow C stream."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


type PathArgument = str | os.PathLike[str]
type InputArgument = PathArgument | ArrowStream
type InputArguments = InputArgument | Iterable[InputArgument]

_UNNAMED_INDEX = re.compile(r"__index_level_\d+__")


def validate_argument(name: str, value: object, expected_type: Any) -> Any:
    try:
        return msgspec.convert(value, expected_type)
    except msgspec.ValidationError as error:
        raise InvalidInputError(f"{name} cannot be {value!r}. {error}.") from error


def convert_strings(name: str, values: str | Iterable[str]) -> list[str]:
    strings = [values] if isinstance(values, str) else list(values)
    return [validate_argument(name, value, str) for value in strings]


def convert_optional_path(path: PathArgument | None) -> Path | None:
    return None if path is None else convert_path(path)


def convert_path(path: PathArgument) -> Path:
    """Expand `~`, as a shell does for the command line."""
    return Path(path).expanduser()


def convert_inputs(inputs: InputArguments) -> list[Input]:
    """Accept one input or an iterable of them. Strings and frames are themselves iterable."""
    is_single = isinstance(inputs, str | bytes) or hasattr(inputs, "__arrow_c_stream__")
    if is_single or not isinstance(inputs, Iterable):
        return [convert_input(inputs)]
    return [convert_input(item) for item in inputs]


def convert_input(item: object) -> Input:
    if isinstance(item, str | os.PathLike):
        return convert_path(item)
    if not hasattr(item, "__arrow_c_stream__"):
        raise InvalidInputError(
            f"Expected a path, an Arrow table or a data frame, not {type(item).__name__}."
        )
    try:
        return _convert_frame(item)
    except (pa.ArrowException, ValueError, OverflowError) as error:
        raise InvalidInputError(
            f"Cannot convert the {type(item).__name__} to an Arrow table: {error}"
        ) from error


def _convert_frame(frame: Any) -> pa.Table:
    if hasattr(frame, "reset_index") and hasattr(frame, "columns"):
        # A named pandas index is data, but pandas exports a RangeIndex only as metadata.
        levels = [name for name in frame.index.names if name and name not in frame.columns]
        frame = frame.reset_index(levels) if levels else frame
    table = pa.RecordBatchReader.from_stream(frame).read_all()
    names = table.column_names
    table = table.drop_columns([name for name in names if _UNNAMED_INDEX.fullmatch(name)])
    metadata = {
        key: value for key, value in (table.schema.metadata or {}).items() if key != b"pandas"
    }
    columns = [_normalize_column(column) for column in table.columns]
    return pa.table(columns, names=table.column_names, metadata=metadata)


def _normalize_column(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """Use the plain string and list types, and NULL for NaN, whichever library made the frame."""
    data_type = _normalize_type(column.type)
    if pa.types.is_dictionary(column.type):
        # Arrow cannot decode a dictionary of string views directly.
        column = column.cast(pa.dictionary(column.type.index_type, data_type))
    column = column.cast(data_type)
    return (
        pc.if_else(pc.is_nan(column), None, column) if pa.types.is_floating(data_type) else column
    )


def _normalize_type(data_type: pa.DataType) -> pa.DataType:
    if pa.types.is_dictionary(data_type):
        return _normalize_type(data_type.value_type)
    if pa.types.is_list(data_type) or pa.types.is_large_list(data_type):
        return pa.list_(_normalize_type(data_type.value_type))
    return pa.string() if data_type in (pa.large_string(), pa.string_view()) else data_type
