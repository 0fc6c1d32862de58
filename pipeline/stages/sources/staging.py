"""Clean the readers' rows in SQL, and insert them into the source_<kind> tables."""

from collections import Counter, defaultdict
from contextlib import suppress

import pyarrow as pa

from ...common.errors import InvalidInputError
from ...engine.warehouse import Row, Warehouse
from ...readers.batches import COLUMN_TYPES_BY_KIND, FORMAT_PRECEDENCE, RowBatch
from .bulk import BULK_KINDS
from .registry import Source

MAX_BUFFER_BYTES = 48_000_000
ROW_GROUP_SIZE = 122_880  # DuckDB's default.
PARALLEL_BATCH_ROWS = 2048  # One thread cleans a batch, and records are slow to clean.
_MAX_UNCOMBINED_TABLES = 50
_ID_COLUMNS = ("citing", "cited", "paper", "neighbor")
_QUERIES = "sources/queries"


class RowWriter:
    """Buffers batches, so that many small files share one statement.

    All `sources` must have the same role and `paper_set`. Their counts are updated in place.
    """

    def __init__(self, warehouse: Warehouse, sources: list[Source]):
        self.warehouse = warehouse
        self.sources = {source.source_id: source for source in sources}
        self.buffers: dict[tuple[str, pa.Schema], list[pa.Table]] = defaultdict(list)
        self.buffered_bytes = 0
        self.skip_counts: dict[int, Counter[str]] = defaultdict(Counter)
        self.warning_counts: dict[int, Counter[str]] = defaultdict(Counter)

    def write_batch(self, source_id: int, batch: RowBatch) -> None:
        source = self.sources[source_id]
        source.format = ", ".join(sorted({*filter(None, source.format.split(", ")), batch.format}))
        source.unread_columns = list(dict.fromkeys([*source.unread_columns, *batch.unread_columns]))
        first_position = source.record_count + 1
        source.record_count += batch.row_count
        if not batch.row_count:
            return
        if source.role == "training" and batch.kind not in ("records", "journals"):
            self.skip_counts[source_id]["training needs no links"] += batch.row_count
            return
        source.has_papers |= batch.kind == "records"
        table = _build_staging_table(source_id, batch, first_position)
        self.buffers[batch.kind, table.schema].append(table)
        self.buffered_bytes += table.get_total_buffer_size()
        if self.buffered_bytes >= MAX_BUFFER_BYTES:
            self._flush_buffers()

    def close(self) -> None:
        self._flush_buffers()
        for source_id, source in self.sources.items():
            source.skipped_count = self.skip_counts[source_id].total()
            source.skipped_reasons = _list_reason_counts(self.skip_counts[source_id])
            source.warnings = _list_reason_counts(self.warning_counts[source_id])

    def _flush_buffers(self) -> None:
        for (kind, _), tables in self.buffers.items():
            table = pa.concat_tables(tables)
            is_fragmented = len(tables) > _MAX_UNCOMBINED_TABLES
            self._insert_rows(kind, table.combine_chunks() if is_fragmented else table)
        self.buffers.clear()
        self.buffered_bytes = 0

    def _insert_rows(self, kind: str, table: pa.Table) -> None:
        first_source = next(iter(self.sources.values()))
        staged = self.warehouse.fetch_arrow(
            f"{_QUERIES}/staging/{kind}",
            batch=_stream_table(
                table, PARALLEL_BATCH_ROWS if kind == "records" else ROW_GROUP_SIZE
            ),
            role=first_source.role,
            format_precedence=list(FORMAT_PRECEDENCE),
        )
        for outcome in self.warehouse.fetch_rows(
            f"{_QUERIES}/storing/outcome_counts", staged=_stream_table(staged)
        ):
            self._record_outcome(self.sources[outcome["source_id"]], outcome)
        is_filtered = first_source.paper_set is not None and kind in BULK_KINDS
        query = f"bulk_{kind}" if is_filtered else "valid_rows"
        self.warehouse.append_query(
            f"source_{kind}",
            f"{_QUERIES}/storing/{query}",
            staged=_stream_table(staged),
            paper_set=first_source.paper_set,
        )
        self.warehouse.mark_changed(f"source_{kind}")

    def _record_outcome(self, source: Source, outcome: Row) -> None:
        if error_message := outcome["error_message"]:
            raise InvalidInputError(f"{source.path}, row {outcome['error_line']}: {error_message}.")
        if outcome["warning"]:
            self.warning_counts[source.source_id][outcome["warning"]] += outcome["row_count"]
        if outcome["skip_reason"]:
            self.skip_counts[source.source_id][outcome["skip_reason"]] += outcome["row_count"]
        elif id_space := outcome["id_space"]:
            if source.id_space not in (None, id_space):
                raise InvalidInputError(
                    f"{source.path}: some papers have a PMID and others only another integer id, "
                    "and one warehouse cannot mix the two. Delete the pmid or the id column."
                )
            source.id_space = id_space


def _list_reason_counts(counts: Counter[str]) -> list[Row]:
    return [{"reason": reason, "count": count} for reason, count in sorted(counts.items())]


def _stream_table(table: pa.Table, batch_rows: int = ROW_GROUP_SIZE) -> pa.RecordBatchReader:
    """DuckDB retains its inputs until the transaction ends; an exhausted reader holds no rows."""
    return pa.RecordBatchReader.from_batches(table.schema, iter(table.to_batches(batch_rows)))


def _build_staging_table(source_id: int, batch: RowBatch, first_position: int) -> pa.Table:
    """`batch` with every column of its kind, and the source and line number of each row."""
    row_count = batch.row_count
    columns = {
        name: batch.columns[name] if name in batch.columns else pa.nulls(row_count, data_type)
        for name, data_type in COLUMN_TYPES_BY_KIND[batch.kind].items()
    }
    positions = pa.arange(first_position, first_position + row_count)
    columns["line"] = batch.columns.get("line", positions)
    columns["source_id"] = pa.repeat(source_id, row_count)
    if batch.kind == "records":
        formats = pa.repeat(batch.format, row_count)
        return pa.table(columns | {"position": positions, "format": formats})
    for name in _ID_COLUMNS:
        # For an integer column, SQL skips the regular expressions of the other id formats.
        with suppress(KeyError, pa.ArrowInvalid):
            columns[name] = columns[name].cast(pa.int64())
    return pa.table(columns)
