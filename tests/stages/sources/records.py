"""Insert records directly, so that a test of matching runs no reader."""

from pipeline.engine.runner import build_tables
from pipeline.readers.batches import RowBatch
from pipeline.stages.sources.registry import Source, save_sources
from pipeline.stages.sources.staging import RowWriter


def load_records(warehouse, directory, records, tables, file_format="table of papers"):
    """Stage `records`, which are rows as a reader yields them, and build `tables`."""
    path = directory / "records.csv"
    path.write_text("records")
    source = Source.from_file(path, "study")
    writer = RowWriter(warehouse, [source])
    writer.write_batch(source.source_id, RowBatch.from_rows("records", file_format, records))
    writer.close()
    save_sources(warehouse, [source])
    build_tables(warehouse, tables)
