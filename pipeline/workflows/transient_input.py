"""Read files that a command uses once, without storing them in the user's warehouse."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa

from ..common.errors import InvalidInputError
from ..common.formatting import format_examples
from ..common.resources import Resources
from ..engine.runner import build_tables
from ..readers.discovery import discover_files
from ..stages.sources.bulk import scan_bulk_sources
from ..stages.sources.load_mode import reject_incompatible_sources
from ..stages.sources.reading import read_sources
from ..stages.sources.registry import Source
from ..stages.sources.summary import log_skipped_rows
from .connection import open_warehouse


def read_records(
    paths: Iterable[Path],
    resources: Resources | None = None,
    query: str = "sources/queries/transient_records",
) -> pa.Table:
    """Run `query` on the papers in `paths`. The default is `documents` with the list `cited`."""
    input_paths = [Path(path).resolve() for path in paths]
    files = (
        Source.from_file(file, "study") for path in input_paths for file in discover_files(path)
    )
    sources = list({source.source_id: source for source in files}.values())
    with (
        tempfile.TemporaryDirectory(prefix="topicatlas-") as directory,
        open_warehouse(Path(directory, "records.duckdb"), resources, write=True) as warehouse,
    ):
        read_sources(warehouse, sources, requires_ids=False)
        scan_bulk_sources(warehouse, sources)
        if not any(source.has_papers for source in sources):
            names = format_examples([path.name for path in input_paths])
            raise InvalidInputError(f"There are no papers in {names}.")
        reject_incompatible_sources(sources)
        log_skipped_rows(sources)
        build_tables(warehouse, ["documents", "citations"])
        return warehouse.fetch_arrow(query)
