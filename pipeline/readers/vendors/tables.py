"""Recognize a vendor by a table's header, and convert its worksheets and Parquet files."""

from collections.abc import Iterator

from ..batches import RowBatch
from ..tables import Table, convert_to_text
from .dimensions import DIMENSIONS
from .lens import LENS
from .openalex_csv import OPENALEX_CSV
from .reference_managers import ZOTERO_CSV
from .schema import Vendor
from .scopus import SCOPUS
from .wos import WEB_OF_SCIENCE

_VENDORS = (WEB_OF_SCIENCE, SCOPUS, DIMENSIONS, LENS, OPENALEX_CSV, ZOTERO_CSV)


def find_table_vendor(header: list[str]) -> Vendor | None:
    return next((vendor for vendor in _VENDORS if vendor.matches_header(header)), None)


def read_vendor_table(vendor: Vendor, table: Table) -> Iterator[RowBatch]:
    names = vendor.list_columns(table.header)
    yield RowBatch("records", vendor.format, {}, 0)
    for batch in table.read_columns(sorted(map(table.header.index, names))):
        rows = zip(*(convert_to_text(batch[name]).to_pylist() for name in names), strict=True)
        records = vendor.build_table_records(names, rows)
        row_batch = RowBatch.from_rows("records", vendor.format, records)
        row_batch.columns["line"] = batch["line"]
        yield row_batch
