"""Split table fields that contain several identifiers, grants or funders."""

import re
from collections.abc import Callable
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from .vendors.schema import list_grants, pair_unaligned_grants

type Columns = dict[str, pa.Array]

# A SICI DOI ends with ";2-" and a check character. That semicolon is not a separator.
_SEPARATOR = re.compile(r"[|\n]|;(?!2-\S(?![\w.]))")
_GROUPED_INTEGER = re.compile(r"[1-9]\d{0,2}(?:[,\s]\d{3})+(?:[.,]00?)?")
_IDENTIFIER = re.compile(r"\d+|W\d+|(?:https?://|doi:|10\.\d{3,}/)\S+", re.IGNORECASE)
_MAY_BE_LIST = r"[;|,\n ]|^\["


def split_identifiers(value: str, *, is_list_column: bool = False) -> list[str]:
    """The paper identifiers in `value`, which may also be a Python or JSON list.

    Commas and spaces separate only items that look like identifiers, so "Doe, 2019" is one id.
    "1,234" is one number, unless `is_list_column` is true.
    """
    if value.startswith("[") and value.endswith("]"):
        value, is_list_column = re.sub(r"['\"]", "", value[1:-1]), True
    identifiers = []
    for part in filter(None, map(str.strip, _SEPARATOR.split(value))):
        if not is_list_column and _GROUPED_INTEGER.fullmatch(part):
            identifiers.append(part)
            continue
        words = re.findall(r"[^\s,]+", part)
        items = list(filter(None, map(str.strip, part.split(","))))
        if all(map(_IDENTIFIER.fullmatch, words)):
            identifiers += words
        elif part.count("10.") == 1 and "/" in part:  # One DOI, which may contain commas.
            identifiers.append(part)
        elif all(re.search(r"\d", item) for item in items):
            identifiers += [word for item in items for word in _split_words(item, is_list_column)]
        else:
            identifiers += words if is_list_column else [part]
    return identifiers


def pair_grants(numbers: str | None, funders: str | None) -> list[dict[str, Any]]:
    """The grants of the fields `numbers` and `funders`. Equally long lists are zipped."""
    number_items, funder_items = (
        [item.strip() for item in re.split(r"[;|\n]", value or "")] for value in (numbers, funders)
    )
    if len(number_items) == len(funder_items):
        return list_grants(zip(number_items, funder_items, strict=True))
    return pair_unaligned_grants(list(filter(None, number_items)), list(filter(None, funder_items)))


def expand_identifier_lists(columns: Columns, name: str) -> Columns:
    """`columns` with one row for each identifier in the column `name`."""
    if not _has_match(columns.get(name), _MAY_BE_LIST):
        return columns
    return _expand_rows(
        columns, [name], lambda value: [{name: item} for item in split_identifiers(value or "")]
    )


def expand_grant_lists(columns: Columns) -> Columns:
    """`columns` with one row per grant, if rows name several funders. SQL splits other lists."""
    if not _has_match(columns.get("funder"), r"[;|\n]"):
        return columns
    return _expand_rows(
        columns,
        ["number", "funder"],
        lambda *values: [grant for grant in pair_grants(*values) if grant["number"]],
    )


def _split_words(item: str, is_list_column: bool) -> list[str]:
    return item.split() if is_list_column and ":" not in item else [item]


def _has_match(values: pa.Array | None, pattern: str) -> bool:
    if values is None or values.type != pa.string():
        return False
    # The first test is much faster, and sufficient for the largest link tables.
    return not pc.all(pc.ascii_is_decimal(values)).as_py() and bool(
        pc.any(pc.match_substring_regex(values, pattern)).as_py()
    )


def _expand_rows(
    columns: Columns, names: list[str], split_row: Callable[..., list[dict[str, Any]]]
) -> Columns:
    """Replace each row by those that `split_row` returns for its values of `names`.

    If it returns none, the row remains with NULL values, so that it is counted as skipped.
    """
    rows = zip(*(columns[name].to_pylist() for name in names), strict=True)
    item_lists = pa.array(
        [split_row(*row) or [{}] for row in rows],
        pa.list_(pa.struct(dict.fromkeys(names, pa.string()))),
    )
    row_indices, items = pc.list_parent_indices(item_lists), item_lists.flatten()
    return {
        name: items.field(name) if name in names else values.take(row_indices)
        for name, values in columns.items()
    }
