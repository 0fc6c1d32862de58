"""Read Parquet columns in batches of bounded size, however much their encodings expand."""

from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ..common.errors import InvalidInputError
from .streams import MAX_RECORD_BYTES, MEGABYTE, Member, check_compression_ratio, create_size_error

_BATCH_BYTES = 32 * MEGABYTE
_MAX_BATCH_ROWS = 500_000
_FIXED_VALUE_BYTES = 16
_READ_BUFFER_BYTES = MEGABYTE


class ParquetReader:
    def __init__(self, member: Member):
        self.name, self.stream = member.name, member.open_seekable()
        self.byte_count = self.stream.seek(0, 2)
        with self._translate_errors():
            self.metadata = pq.read_metadata(self.stream)
            self.column_names: list[str] = self._open_file().schema_arrow.names

    @property
    def is_synthetic(self) -> bool:
        return b"topicatlas_synthetic" in (self.metadata.metadata or {})

    def iter_batches(self, names: list[str]) -> Iterator[pa.Table]:
        """Yield the columns `names`, in tables of about _BATCH_BYTES."""
        pending: list[pa.RecordBatch] = []
        pending_bytes = total_bytes = 0
        with self._translate_errors():
            for batch in self._iter_row_group_batches(names):
                pending.append(batch)
                pending_bytes += batch.nbytes
                check_compression_ratio(self.name, total_bytes + pending_bytes, self.byte_count)
                if pending_bytes >= _BATCH_BYTES / 2:
                    yield pa.Table.from_batches(pending).combine_chunks()
                    pending, pending_bytes, total_bytes = [], 0, total_bytes + pending_bytes
            if pending:
                yield pa.Table.from_batches(pending).combine_chunks()

    def _iter_row_group_batches(self, names: list[str]) -> Iterator[pa.RecordBatch]:
        file = self._open_file()
        for group_index in range(self.metadata.num_row_groups):
            group = self.metadata.row_group(group_index)
            if not group.num_rows:
                continue
            chunks = [
                chunk
                for chunk in map(group.column, range(group.num_columns))
                if any(f"{chunk.path_in_schema}.".startswith(f"{name}.") for name in names)
            ]
            page_bytes = sum(chunk.total_uncompressed_size for chunk in chunks)
            check_compression_ratio(self.name, page_bytes, self.byte_count)
            row_bytes = sum(
                self._estimate_value_bytes(group_index, chunk) * chunk.num_values / group.num_rows
                for chunk in chunks
            )
            batch_size = min(int(_BATCH_BYTES / (row_bytes + 1)) + 1, _MAX_BATCH_ROWS)
            yield from map(
                _decode_dictionaries, file.iter_batches(batch_size, [group_index], names)
            )

    def _estimate_value_bytes(self, group_index: int, chunk: pq.ColumnChunkMetaData) -> float:
        """The decoded size of a value: the mean, or the maximum if the encoding repeats values."""
        mean_bytes = _FIXED_VALUE_BYTES + chunk.total_uncompressed_size / max(chunk.num_values, 1)
        if not chunk.physical_type.endswith("BYTE_ARRAY"):
            return mean_bytes
        if "DELTA_BYTE_ARRAY" in chunk.encodings or chunk.physical_type != "BYTE_ARRAY":
            return max(mean_bytes, min(chunk.total_uncompressed_size, 4 * MEGABYTE))
        if not {"RLE_DICTIONARY", "PLAIN_DICTIONARY"}.intersection(chunk.encodings):
            return mean_bytes
        # The first row carries the row group's whole dictionary.
        path = chunk.path_in_schema
        batches = self._open_file(read_dictionary=[path]).iter_batches(1, [group_index], [path])
        values = next(batches)[0]
        while pa.types.is_nested(values.type):
            values = values.field(0) if pa.types.is_struct(values.type) else values.values
        if not pa.types.is_dictionary(values.type):
            return mean_bytes
        max_bytes = pc.max(pc.binary_length(values.dictionary)).as_py() or 0
        if max_bytes > MAX_RECORD_BYTES:
            raise create_size_error(self.name, f"a value of {path}", MAX_RECORD_BYTES)
        return max(mean_bytes, max_bytes)

    def _open_file(self, read_dictionary: list[str] | None = None) -> pq.ParquetFile:
        return pq.ParquetFile(
            self.stream,
            metadata=self.metadata,
            read_dictionary=read_dictionary,
            buffer_size=_READ_BUFFER_BYTES,
            pre_buffer=False,
        )

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError) as error:
            raise InvalidInputError(
                f"{self.name} is a corrupt or truncated Parquet file: {error}"
            ) from error


def _decode_dictionaries(batch: pa.RecordBatch) -> pa.RecordBatch:
    """A categorical column is read as a dictionary array, whose `nbytes` omits the repeats."""
    return batch.cast(pa.schema((field.name, _to_value_type(field.type)) for field in batch.schema))


def _to_value_type(data_type: pa.DataType) -> pa.DataType:
    if pa.types.is_list(data_type) or pa.types.is_large_list(data_type):
        return pa.list_(_to_value_type(data_type.value_type))
    return data_type.value_type if pa.types.is_dictionary(data_type) else data_type
