"""Store portfolios, and write the report that shows one or compares several."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..engine.catalog import drop_temporary_tables
from ..engine.runner import build_tables, require_current_tables
from ..engine.warehouse import Row, Warehouse
from ..reports.portfolio import PORTFOLIO_TABLES, list_map_tables, write_portfolio_page
from .memory_tables import Input, write_input_files
from .portfolio_definitions import Portfolio, read_portfolio_file, resolve_portfolio_name
from .warehouse_file import WarehouseFile, get_reports_directory

MAX_PORTFOLIO_COUNT = 12
MAX_UNMATCHED_EXAMPLES = 5
MAX_SLUG_LENGTH = 60
_QUERIES = "portfolios/queries"


def write_portfolio_report(
    file: WarehouseFile,
    inputs: Sequence[Input],
    names_by_kind: Mapping[str, Sequence[str]],
    directory: Path | None,
) -> Path:
    """`names_by_kind` has the requested institutions, countries, funders and authors."""
    requests = [(kind, name) for kind, names in names_by_kind.items() for name in names]
    if not 1 <= len(inputs) + len(requests) <= MAX_PORTFOLIO_COUNT:
        raise InvalidInputError(
            f"Name from 1 to {MAX_PORTFOLIO_COUNT} portfolios: "
            "files, or --institution, --country, --funder or --author."
        )
    with file.open_for_editing(allow_copy=True) as warehouse:
        require_current_tables(warehouse, *list_map_tables())
        portfolios = [
            *(
                read_portfolio_file(path, is_temporary=not isinstance(item, Path))
                for item, path in zip(inputs, write_input_files(warehouse, inputs), strict=True)
            ),
            *(resolve_portfolio_name(warehouse, kind, name) for kind, name in requests),
        ]
        portfolios = list({portfolio.key: portfolio for portfolio in portfolios}.values())
        portfolio_ids = _store_portfolios(warehouse, portfolios)
        build_tables(warehouse, PORTFOLIO_TABLES)
        path = get_reports_directory(warehouse, directory) / _build_file_name(portfolios)
        for totals in write_portfolio_page(warehouse, portfolio_ids, path):
            log_info(_describe_totals(totals))
    return path


def remove_portfolios(file: WarehouseFile, names: Sequence[str]) -> None:
    """Delete stored portfolios. Their reports are kept."""
    with file.open_for_editing() as warehouse:
        require_current_tables(warehouse, *list_map_tables())
        with warehouse.open_transaction():
            for name in names:
                if not warehouse.fetch_rows(f"{_QUERIES}/delete_portfolio", name=name):
                    raise InvalidInputError(
                        f"No portfolio is named {name}. `sql 'FROM portfolios'` lists them."
                    )
            warehouse.execute_file(f"{_QUERIES}/delete_items", portfolio_id=None)
            warehouse.mark_changed("portfolios", "portfolio_items")
        build_tables(warehouse, PORTFOLIO_TABLES)


def _store_portfolios(warehouse: Warehouse, portfolios: Sequence[Portfolio]) -> list[int]:
    """Return their ids. Nothing is stored unless each has a paper on the map."""
    portfolio_ids = []
    with warehouse.open_transaction():
        for portfolio in portfolios:
            key = {"kind": portfolio.kind, "selector": portfolio.selector}
            warehouse.execute_file(f"{_QUERIES}/store_portfolio", name=portfolio.name, **key)
            portfolio_id = warehouse.fetch_row(f"{_QUERIES}/stored_portfolio", **key)[
                "portfolio_id"
            ]
            warehouse.execute_file(f"{_QUERIES}/delete_items", portfolio_id=portfolio_id)
            if portfolio.items is not None:
                warehouse.execute_file(
                    f"{_QUERIES}/store_items", portfolio_id=portfolio_id, items=portfolio.items
                )
            portfolio_ids.append(portfolio_id)
        _require_matches(warehouse, dict(zip(portfolio_ids, portfolios, strict=True)))
        warehouse.mark_changed("portfolios", "portfolio_items")
    return portfolio_ids


def _require_matches(warehouse: Warehouse, portfolios: Mapping[int, Portfolio]) -> None:
    for table in ("portfolio_matches", "portfolio_documents"):
        warehouse.create_relation("TEMP TABLE", f"portfolios/tables/{table}")
    for portfolio_id, portfolio in portfolios.items():
        if warehouse.fetch_rows(f"{_QUERIES}/first_document", portfolio_id=portfolio_id):
            continue
        unmatched = warehouse.fetch_rows("reports/portfolio/unmatched", portfolio_id=portfolio_id)
        examples = "".join(
            f"\n  {row['item']}: {row['reason']}" for row in unmatched[:MAX_UNMATCHED_EXAMPLES]
        )
        name = portfolio.selector if portfolio.kind == "file" else portfolio.name
        raise InvalidInputError(f"{name} has no paper on the map of {warehouse.path}.{examples}")
    drop_temporary_tables(warehouse)


def _build_file_name(portfolios: Sequence[Portfolio]) -> str:
    """The digest separates portfolios whose names are equal, or equal once truncated."""
    names = " ".join(portfolio.name for portfolio in portfolios)
    slug = re.sub(r"[\W_]+", "-", names.lower())[:MAX_SLUG_LENGTH].strip("-")
    keys = ascii(sorted(portfolio.key for portfolio in portfolios))
    return f"portfolio-{slug}-{hashlib.sha256(keys.encode()).hexdigest()[:6]}.html"


def _describe_totals(totals: Row) -> str:
    matches = f"matched {totals['matched_count']:,} of {format_count(totals['item_count'], 'item')}"
    return (
        f"{totals['name']}: {f'{matches}, ' if totals['item_count'] else ''}"
        f"{format_count(totals['paper_count'], 'paper')} in "
        f"{format_count(totals['topic_count'], 'topic')}."
    )
