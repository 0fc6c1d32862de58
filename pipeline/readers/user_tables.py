"""Read a user's table of labels, edges or identifiers as text columns."""

from collections.abc import Collection
from pathlib import Path

import pyarrow as pa

from ..common.errors import InvalidInputError
from ..common.formatting import format_list
from . import delimited
from .delimited import normalize_column_name
from .discovery import iter_data_members
from .streams import is_workbook, translate_read_errors
from .tables import HeaderNotFoundError, Table, convert_to_text, create_header_error, open_tables


def read_table(
    path: Path, header_names: Collection[str], *, headerless_column: str | None = None
) -> pa.Table:
    """A CSV, TSV, workbook or Parquet table, as text columns with empty values as NULL.

    The header is the first row with one of the names `header_names`. Names are compared and
    returned in lower case with underscores ("Topic ID" is topic_id). The added column `line` is
    each row's line number. If `headerless_column` is given, a one-column file without a header is
    read as that column.
    """
    if not path.is_file():
        raise InvalidInputError(f"There is no file at {path}.")
    expected_names = set(map(normalize_column_name, header_names))
    for member in iter_data_members(path):
        with translate_read_errors(member.name):
            try:
                table, *_ = open_tables(member, lambda names: not expected_names.isdisjoint(names))
            except HeaderNotFoundError as error:
                if (
                    headerless_column
                    and len(error.candidate_row) == 1
                    and not is_workbook(member.head)
                ):
                    return pa.concat_tables(
                        delimited.read_batches(member, "\t", 0, [headerless_column], [0])
                    )
                expected = f"a column called {format_list(header_names, 'or')}"
                raise create_header_error(member.name, error.candidate_row, expected) from None
            return _read_text_columns(table)
    raise InvalidInputError(f"{path} is empty.")


def _read_text_columns(table: Table) -> pa.Table:
    names = list(filter(None, dict.fromkeys(table.header)))
    schema = pa.schema(dict.fromkeys(names, pa.string()) | {"line": pa.int64()})
    batches = [schema.empty_table()]
    for batch in table.read_columns(list(map(table.header.index, names))):
        columns = {name: convert_to_text(batch[name]) for name in names}
        batches.append(pa.table(columns | {"line": batch["line"]}).cast(schema))
    return pa.concat_tables(batches)
