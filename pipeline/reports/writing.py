"""Write each stage's report unless its file is current, and retire outputs that are stale."""

from pathlib import Path

from ..common.console import log_info
from ..common.outputs import read_header
from ..engine.plan import list_input_tables
from ..engine.sql_files import list_sql_files
from ..engine.stage import Report
from ..engine.warehouse import Warehouse
from .fingerprints import PROVENANCE_QUERIES, compute_page_fingerprint, read_page_fingerprint
from .portfolio import get_portfolio_page_states, rename_stale_portfolio_pages
from .rendering import fetch_page_data, write_page

EMAIL_FILE_NAME = "reports.eml"


def list_report_tables(*reports: Report) -> list[str]:
    locations = [*(report.queries for report in reports), PROVENANCE_QUERIES]
    queries = (query for location in locations for query in list_sql_files(location))
    return sorted(list_input_tables(queries))


def write_reports(warehouse: Warehouse, output_directory: Path) -> list[Path]:
    """Return the paths of the current reports. Stale outputs are replaced, deleted or renamed."""
    rename_stale_portfolio_pages(warehouse, output_directory)
    paths = (write_report(warehouse, report, output_directory) for report in warehouse.plan.reports)
    return [path for path in paths if path]


def write_report(warehouse: Warehouse, report: Report, output_directory: Path) -> Path | None:
    """Write the report unless its file is current. Return None if the data cannot support it."""
    path = output_directory / f"{report.name}.html"
    stored_fingerprint = read_page_fingerprint(path)
    if reason := fetch_skip_reason(warehouse, report):
        log_info(f"No {path.name}: {reason}")
        if stored_fingerprint is not None:
            _delete_stale_email(output_directory / EMAIL_FILE_NAME)
            path.unlink()
        return None
    fingerprint = compute_page_fingerprint(warehouse, report.queries)
    if stored_fingerprint != fingerprint:
        _delete_stale_email(output_directory / EMAIL_FILE_NAME)
        data = fetch_page_data(warehouse, report.queries)
        write_page(warehouse, report.name, path, data, fingerprint)
    return path


def get_report_states(warehouse: Warehouse, output_directory: Path) -> dict[Path, bool]:
    """Whether each output in `output_directory` reflects the current tables and settings."""
    states = {
        path: read_page_fingerprint(path) == compute_page_fingerprint(warehouse, report.queries)
        for report in warehouse.plan.reports
        if (path := output_directory / f"{report.name}.html").exists()
    }
    if _is_generated_email(email_path := output_directory / EMAIL_FILE_NAME):
        states[email_path] = bool(states) and all(states.values())
    return states | get_portfolio_page_states(warehouse, output_directory)


def _delete_stale_email(path: Path) -> None:
    if _is_generated_email(path):
        path.unlink()
        log_info(
            f"Removed {path.name}, whose reports are out of date; `report --eml` recreates it."
        )


def _is_generated_email(path: Path) -> bool:
    return b"X-Mailer: topicatlas" in read_header(path)


def fetch_skip_reason(warehouse: Warehouse, report: Report) -> str | None:
    queries = [query for query in list_sql_files(report.queries) if query.stem == "skip_reason"]
    return next(
        (row["reason"] for query in queries for row in warehouse.fetch_rows(query.name)), None
    )
