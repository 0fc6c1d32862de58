"""The table `failed_downloads`: optional data that a later run has to download."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields

lazy import pyarrow as pa

from ..common.errors import TopicAtlasError
from ..engine.warehouse import Row, Warehouse

_QUERY = "reports/provenance/missing_data"


@dataclass(frozen=True)
class FailedDownload:
    """A row of `failed_downloads`."""

    dataset: str
    path: str | None = None
    query: str | None = None
    pmids: list[int] | None = None
    sample_source: str | None = None
    sample_size: int | None = None
    is_refresh: bool = False
    error: str = field(default="", compare=False)


def list_failed_downloads(warehouse: Warehouse) -> list[FailedDownload]:
    """The failed downloads that still concern the loaded sources."""
    names = [column.name for column in fields(FailedDownload)]
    return [FailedDownload(*(row[name] for name in names)) for row in list_missing_data(warehouse)]


def list_missing_data(warehouse: Warehouse) -> list[Row]:
    return warehouse.fetch_rows(_QUERY)


def store_failed_downloads(warehouse: Warehouse, downloads: Sequence[FailedDownload]) -> None:
    """Replace the table's rows. Storing the same rows again does not make the reports stale."""
    previous = warehouse.db.sql("FROM failed_downloads").to_arrow_table()
    rows = list(map(vars, downloads))
    if rows == previous.to_pylist():
        return
    with warehouse.open_transaction():
        warehouse.db.execute("DELETE FROM failed_downloads")
        warehouse.insert_arrow("failed_downloads", pa.Table.from_pylist(rows, previous.schema))
        warehouse.mark_changed("failed_downloads")


def raise_if_data_missing(missing_data: Sequence[Row]) -> None:
    if not missing_data:
        return
    lines = [f"- {row['description']} {row['error']}" for row in missing_data]
    datasets = sorted({row["dataset"] for row in missing_data})
    raise TopicAtlasError(
        "\n".join(["Some downloads failed. Everything else is complete.", *lines])
        + "\nThe next `run-all` downloads the rest. To do without it, pass "
        f'--set "fetch_without={datasets}".'
    )
