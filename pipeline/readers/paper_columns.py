"""Build the structured columns of a table of papers from its text columns."""

import pyarrow as pa
import pyarrow.compute as pc

from .batches import COLUMN_TYPES_BY_KIND
from .list_values import Columns, pair_grants, split_identifiers
from .vendors.authors import parse_names

_TYPES = COLUMN_TYPES_BY_KIND["records"]
_TRUE_VALUES = ("true", "t", "yes", "y", "1", "retracted")
_FALSE_VALUES = ("false", "f", "no", "n", "0")


def build_paper_columns(columns: Columns, row_count: int) -> Columns:
    """The columns to add to or replace in `columns`."""
    built = {}
    if "authors" in columns:
        built["authorships"] = _parse_authors(pa.chunked_array(columns["authors"]).combine_chunks())
    if "institutions" in columns:
        rows = columns["institutions"].to_pylist()
        structs = [[{"name": name} for name in names or ()] for names in rows]
        built["institutions"] = pa.array(structs, _TYPES["institutions"])
    if columns.keys() & {"number", "funder"}:
        fields = (
            columns.get(name, pa.nulls(row_count)).to_pylist() for name in ("number", "funder")
        )
        built["grants"] = pa.array(list(map(pair_grants, *fields, strict=True)), _TYPES["grants"])
    if "is_retracted" in columns:
        text = pc.utf8_lower(columns["is_retracted"])
        is_true = pc.is_in(text, pa.array(_TRUE_VALUES))
        is_known = pc.is_in(text, pa.array(_TRUE_VALUES + _FALSE_VALUES))
        built["is_retracted"] = pc.if_else(is_known, is_true, None)
    return built


def split_references(values: pa.ChunkedArray) -> pa.ChunkedArray:
    lists = [split_identifiers(value or "", is_list_column=True) for value in values.to_pylist()]
    return pa.chunked_array([lists], _TYPES["cited"])


def _parse_authors(name_lists: pa.ListArray) -> pa.ListArray:
    """One authorship per name. Each distinct name is parsed once."""
    names = pc.utf8_trim_whitespace(name_lists.values.fill_null("")).dictionary_encode()
    authorships = [
        next(iter(parse_names([name], is_given_name_first=True)), {})
        for name in names.dictionary.to_pylist()
    ]
    structs = pa.array(authorships, _TYPES["authorships"].value_type).take(names.indices)
    return pa.ListArray.from_arrays(name_lists.offsets, structs)
