"""Write portfolio reports, and mark those of a previous map as outdated."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from ..common.console import log_info
from ..common.outputs import reject_foreign_files
from ..engine.plan import list_input_tables
from ..engine.sql_files import list_sql_files
from ..engine.warehouse import Row, Warehouse
from .fingerprints import compute_page_fingerprint, read_page_fingerprint
from .rendering import fetch_page_data, write_page

PORTFOLIO_TABLES = (
    "portfolios",
    "portfolio_items",
    "portfolio_matches",
    "portfolio_documents",
    "portfolio_topics",
    "portfolio_indicators",
)
_SECTION_QUERIES = "reports/portfolio"
_PAGE_QUERIES = ("reports/portfolio/comparison", "reports/topics/periods")
_ALL_QUERIES = ("portfolios/tables", _SECTION_QUERIES, *_PAGE_QUERIES)
_OUTDATED_SUFFIX = "-outdated"


def list_map_tables() -> list[str]:
    """The tables that a portfolio's report depends on, besides the portfolios' own."""
    queries = (query for location in _ALL_QUERIES for query in list_sql_files(location))
    return sorted(set(list_input_tables(queries)) - set(PORTFOLIO_TABLES))


def write_portfolio_page(
    warehouse: Warehouse, portfolio_ids: Sequence[int], path: Path
) -> list[Row]:
    """Return each portfolio's row of `reports/portfolio/totals`."""
    sections = [
        fetch_page_data(warehouse, _SECTION_QUERIES, portfolio_id=portfolio_id)
        for portfolio_id in portfolio_ids
    ]
    data = fetch_page_data(warehouse, *_PAGE_QUERIES, portfolio_ids=portfolio_ids)
    fingerprint = _compute_fingerprint(warehouse)
    write_page(warehouse, "portfolio", path, data | {"portfolios": sections}, fingerprint)
    return [section["totals"][0] for section in sections]


def get_portfolio_page_states(warehouse: Warehouse, directory: Path) -> dict[Path, bool]:
    """Whether each portfolio report in `directory` reflects the current map."""
    get_current_fingerprint = cache(partial(_compute_fingerprint, warehouse))
    return {
        path: fingerprint == get_current_fingerprint()
        for path in sorted(directory.glob("portfolio*.html"))
        if not path.stem.endswith(_OUTDATED_SUFFIX) and (fingerprint := read_page_fingerprint(path))
    }


def rename_stale_portfolio_pages(warehouse: Warehouse, directory: Path) -> None:
    for path, is_current in get_portfolio_page_states(warehouse, directory).items():
        if not is_current:
            new_path = path.with_stem(path.stem + _OUTDATED_SUFFIX)
            reject_foreign_files([new_path])
            path.replace(new_path)
            log_info(f"Renamed {path.name} to {new_path.name}; `portfolio` writes it again.")


def _compute_fingerprint(warehouse: Warehouse) -> str:
    """Storing another portfolio changes PORTFOLIO_TABLES, but outdates no report."""
    return compute_page_fingerprint(warehouse, *_ALL_QUERIES, ignored_tables=PORTFOLIO_TABLES)
