"""Convert a tabular input to row batches, according to the schema that its header matches."""

import re
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ..common.errors import InvalidInputError
from .batches import COLUMN_TYPES_BY_KIND, RowBatch
from .column_aliases import find_column
from .list_values import expand_grant_lists, expand_identifier_lists
from .paper_columns import build_paper_columns, split_references
from .streams import Member
from .table_schemas import (
    EXPECTED_COLUMNS,
    METADATA_COLUMNS,
    SCHEMA_WITHOUT_IDS,
    TABLE_SCHEMAS,
    TableSchema,
)
from .tables import HeaderNotFoundError, Table, convert_to_text, create_header_error, open_tables
from .vendors.tables import find_table_vendor, read_vendor_table

# These override a schema's `list_separator`.
_LIST_SEPARATORS = {
    "cited": r"[\s;,|]+",
    "issns": r"[;,|]|\s\s",
    **dict.fromkeys(("affiliations", "institutions", "countries"), r"[;|\n]"),
}
_FREE_TEXT_COLUMNS = ("title", "abstract", "journal", "funder", "label", "replace_by")


def read_table_batches(member: Member, requires_ids: bool) -> Iterator[tuple[RowBatch, bool]]:
    """Yield the batches of each table in `member`, each with the table's `is_synthetic` flag.

    A table's first batch is empty, so that the caller can inspect its kind before any row is read.
    """
    schemas = TABLE_SCHEMAS if requires_ids else (*TABLE_SCHEMAS, SCHEMA_WITHOUT_IDS)
    for table in _open_matching_tables(member, schemas):
        if vendor := find_table_vendor(table.header):
            yield from ((batch, False) for batch in read_vendor_table(vendor, table))
            continue
        schema = next(schema for schema in schemas if schema.matches_header(table.header))
        indices_by_column = _find_column_indices(member, schema, table.header)
        read_indices = sorted(set().union(*indices_by_column.values()))
        yield RowBatch(schema.kind, schema.format, {}, 0), table.is_synthetic
        for batch in table.read_columns(read_indices):
            text_indices = {
                column: indices
                for column, indices in indices_by_column.items()
                if column not in METADATA_COLUMNS
                or not _has_structs(batch[table.header[indices[0]]])
            }
            try:
                columns = _convert_columns(schema, table, text_indices, batch)
            except pa.ArrowException as error:
                raise InvalidInputError(
                    f"{member.name} has a column of the wrong type: {error}"
                ) from error
            if schema.kind == "citations" and "open_citation_collection" in member.name:
                columns["id_space"] = pa.repeat("pmid", len(batch))
            columns = _expand_lists(schema, columns)
            row_batch = RowBatch(schema.kind, schema.format, columns, len(columns["line"]))
            row_batch.unread_columns = _list_unread_columns(table, text_indices)
            yield row_batch, table.is_synthetic


def _open_matching_tables(member: Member, schemas: tuple[TableSchema, ...]) -> list[Table]:
    def is_header(header: list[str]) -> bool:
        has_schema = any(schema.matches_header(header) for schema in schemas)
        return has_schema or find_table_vendor(header) is not None

    try:
        return open_tables(member, is_header)
    except HeaderNotFoundError as error:
        if "Application ID" in error.candidate_row or "APPLICATION_ID" in error.candidate_row:
            raise InvalidInputError(
                f"{member.name} lists NIH projects, not their publications. Export from "
                "RePORTER's Publications tab, or use an ExPORTER link table."
            ) from None
        raise create_header_error(member.name, error.candidate_row, EXPECTED_COLUMNS) from None


def _find_column_indices(
    member: Member, schema: TableSchema, header: list[str]
) -> dict[str, list[int]]:
    """For each column of `schema`, the indices in `header` of its first pattern that matches."""
    indices_by_column = {}
    for column, patterns in schema.column_patterns.items():
        for pattern in patterns:
            indices = [index for index, name in enumerate(header) if re.fullmatch(pattern, name)]
            if not indices:
                continue
            if header.count(name := header[indices[0]]) > 1:
                raise InvalidInputError(f"{member.name} has two columns called {name}.")
            indices_by_column[column] = sorted(indices, key=header.__getitem__)
            break
    return indices_by_column


def _has_structs(values: pa.ChunkedArray) -> bool:
    return pa.types.is_struct(getattr(values.type, "value_type", values.type))


def _list_unread_columns(table: Table, indices_by_column: dict[str, list[int]]) -> list[str]:
    read_indices = set().union(*indices_by_column.values())
    return [
        str(name).strip()
        for index, name in enumerate(table.raw_header)
        if index not in read_indices and table.header[index]
    ]


def _expand_lists(schema: TableSchema, columns: dict[str, pa.Array]) -> dict[str, pa.Array]:
    """One row per link or PMID, where a field lists several."""
    if schema.kind in ("citations", "grant_links"):
        for name in ("citing", "cited", "pmid", "paper", "doi"):
            columns = expand_identifier_lists(columns, name)
        return expand_grant_lists(columns)
    if schema.format == "PMID list" and "doi" not in columns:
        return expand_identifier_lists(columns, "pmid")
    return columns


def _convert_columns(
    schema: TableSchema, table: Table, indices_by_column: dict[str, list[int]], batch: pa.Table
) -> dict[str, pa.Array]:
    columns = {"line": batch["line"]}
    for column, indices in indices_by_column.items():
        arrays = [batch[table.header[index]] for index in indices]
        is_list = pa.types.is_list(COLUMN_TYPES_BY_KIND[schema.kind].get(column, pa.string()))
        if is_list and schema.kind == "journals":
            # An ERA list has one numbered column per list element.
            rows = zip(*(convert_to_text(array).to_pylist() for array in arrays), strict=True)
            columns[column] = pa.array(list(rows), pa.list_(pa.string()))
        elif is_list and column == "cited" and _needs_parsing(arrays[0]):
            columns[column] = split_references(convert_to_text(arrays[0]))
        elif is_list:
            separator = _LIST_SEPARATORS.get(column, schema.list_separator)
            columns[column] = _convert_to_list(arrays[0], separator)
        elif schema.kind in ("citations", "scores") and _can_skip_conversion(column, arrays[0]):
            columns[column] = arrays[0]
        elif column in _FREE_TEXT_COLUMNS:
            columns[column] = convert_to_text(arrays[0])
        else:
            # NFKC converts the full-width digits of East Asian keyboards to ASCII.
            columns[column] = pc.utf8_normalize(convert_to_text(arrays[0]), "NFKC")
    return columns | _derive_columns(schema, table, columns, len(batch))


def _can_skip_conversion(column: str, values: pa.ChunkedArray) -> bool:
    """Whether SQL can read `values` unchanged, which saves time on large link tables."""
    return (
        (values.type == pa.string() and pc.all(pc.string_is_ascii(values)).as_py())
        or pa.types.is_integer(values.type)
        or (column == "score" and pa.types.is_floating(values.type))
    )


def _needs_parsing(references: pa.ChunkedArray) -> bool:
    """Whether `references` is text with more than numbers, which Arrow alone cannot split."""
    if pa.types.is_nested(references.type):
        return False
    matches = pc.match_substring_regex(convert_to_text(references), r"[^\d\s;,|]")
    return bool(pc.any(matches).as_py())


def _convert_to_list(values: pa.ChunkedArray, separator: str) -> pa.ChunkedArray:
    if pa.types.is_nested(values.type):
        return values.cast(pa.list_(pa.string()))
    return pc.split_pattern_regex(convert_to_text(values), separator)


def _derive_columns(
    schema: TableSchema, table: Table, columns: dict[str, pa.Array], row_count: int
) -> dict[str, pa.Array]:
    """Columns that the header implies, or whose values must be extracted from `columns`."""
    names = set(table.header)
    derived = build_paper_columns(columns, row_count) if schema.kind == "records" else {}
    if schema.kind in ("citations", "scores") and any("pmid" in name for name in names):
        derived["id_space"] = pa.repeat("pmid", row_count)
    if schema.kind == "grant_links" and "funder" not in columns:
        is_exporter_table = names == {"pmid", "project_number"}
        if is_exporter_table or find_column("nih_grant", names):
            derived["funder"] = pa.repeat("NIH", row_count)
    if "shortdetails" in names and schema.format == "PubMed CSV":
        derived["journal"] = pc.replace_substring_regex(columns["journal"], r"\.\s+\d{4}$", "")
        if "doi" in columns:
            matches = pc.extract_regex(columns["doi"], r"doi: (?P<doi>\S+)")
            derived["doi"] = pc.struct_field(matches, "doi")
    for column in ("score", "relative_citation_ratio"):
        if table.has_decimal_comma and column in columns:
            derived[column] = pc.replace_substring_regex(
                columns[column], r"^(\d+),(\d+)$", r"\1.\2"
            )
    return derived
