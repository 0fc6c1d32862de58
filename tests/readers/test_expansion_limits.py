"""Small files that expand enormously are rejected before they are parsed or fill the memory."""

import gzip

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers import delimited, streams
from pipeline.readers.parquet import ParquetReader
from tests.readers.files import read_source, write_file

ROW_COUNT = 20_000


def write_repeated_text(path, byte_count, *, as_list=False, **options):
    indices = pa.repeat(pa.scalar(0, pa.int32()), ROW_COUNT)
    values = pa.DictionaryArray.from_arrays(indices, ["x" * byte_count])
    if as_list:
        values = pa.ListArray.from_arrays(range(ROW_COUNT + 1), values)
    table = pa.table({"id": pa.arange(0, ROW_COUNT), "title": values})
    pq.write_table(table, path, compression="zstd", **options)
    return path


@pytest.mark.parametrize(
    "options",
    [{"store_schema": False}, {}, {"as_list": True}, {"as_list": True, "store_schema": False}],
)
def test_a_parquet_dictionary_that_expands_to_gigabytes_is_rejected(warehouse, tmp_path, options):
    path = write_repeated_text(tmp_path / "papers.parquet", 200_000, **options)
    with pytest.raises(InvalidInputError, match="limit of 200 times its size"):
        read_source(warehouse, path)


def test_parquet_batches_have_a_bounded_size(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "RATIO_EXEMPT_BYTES", 10**9)
    path = write_repeated_text(tmp_path / "papers.parquet", 5000, store_schema=False)
    for member in streams.iter_members(path):
        sizes = [
            (len(batch), batch.nbytes) for batch in ParquetReader(member).iter_batches(["title"])
        ]
        assert sum(row_count for row_count, _ in sizes) == ROW_COUNT
        assert max(byte_count for _, byte_count in sizes) < 50_000_000


def test_a_gzip_bomb_is_rejected_before_any_of_it_is_parsed(tmp_path):
    path = write_file(tmp_path, "bomb.gz", gzip.compress(b"1,a\n" * 5_000_000))
    with pytest.raises(InvalidInputError, match="limit of 200 times its size"):
        next(streams.iter_members(path))


def test_too_many_consecutive_empty_rows_are_rejected(warehouse, tmp_path, monkeypatch):
    monkeypatch.setattr(delimited, "MAX_BLANK_ROWS", 2)
    text = "id,title\n1,Moss\n\n , \n2,Fern\n\n,\n"
    assert read_source(warehouse, write_file(tmp_path, "short.csv", text)).record_count == 2
    with pytest.raises(InvalidInputError, match="line 8: the limit of 2 consecutive empty rows"):
        read_source(warehouse, write_file(tmp_path, "long.csv", text + "\n"))
