"""The fingerprint in each page, which shows whether the page is current."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..common.outputs import read_header
from ..common.package import ROOT, __version__
from ..engine.catalog import get_digests, read_table_states
from ..engine.fingerprints import compute_digest, hash_directory, hash_package
from ..engine.plan import list_input_tables
from ..engine.sql_files import list_sql_files
from ..engine.warehouse import Warehouse

PROVENANCE_QUERIES = "reports/provenance"  # Every page reads them.


def compute_page_fingerprint(
    warehouse: Warehouse, *locations: str, ignored_tables: Iterable[str] = ()
) -> str:
    """A digest of the code, settings and tables behind a page whose queries are in `locations`."""
    queries = [
        query for location in (*locations, PROVENANCE_QUERIES) for query in list_sql_files(location)
    ]
    digests = get_digests(read_table_states(warehouse))
    tables = sorted(set(list_input_tables(queries)) - set(ignored_tables))
    return compute_digest(
        __version__,
        [query.code for query in queries],
        hash_directory(ROOT / "templates"),
        hash_package(__package__),
        warehouse.settings,
        {table: digests.get(table) for table in tables},
    )


def read_page_fingerprint(path: Path) -> str | None:
    """The fingerprint in a page's <head>, or None if topicatlas did not write the file."""
    match = re.search(rb'name="topicatlas-fingerprint" content="(\w*)"', read_header(path))
    return match[1].decode() if match else None
