"""Write reports and exports from an up-to-date warehouse."""

from collections.abc import Sequence
from pathlib import Path

from ..common.errors import InvalidInputError
from ..engine.runner import require_current_tables
from ..reports.writing import (
    EMAIL_FILE_NAME,
    list_report_tables,
    write_reports,
)
from .warehouse_file import WarehouseFile, get_exports_directory, get_reports_directory
lazy from ..exports.exporting import Selection, export_data
lazy from ..reports.email import select_reports, write_email
lazy from .figure_export import export_figures, is_figure_export


def write_report_files(
    file: WarehouseFile, directory: Path | None, *, eml: bool, only: Sequence[str] = ()
) -> list[Path]:
    """`only` names the reports of the email; by default it has all."""
    if only and not eml:
        raise InvalidInputError("--only chooses the reports of the email, so it requires --eml.")
    with file.open_for_reading() as warehouse:
        require_current_tables(warehouse, *list_report_tables(*warehouse.plan.reports))
        email_names = select_reports(warehouse, only) if eml else set()
        directory = get_reports_directory(warehouse, directory)
        report_paths = write_reports(warehouse, directory)
        if not eml:
            return report_paths
        attachment_paths = [path for path in report_paths if path.stem in email_names]
        write_email(warehouse, attachment_paths, directory / EMAIL_FILE_NAME)
        return [*report_paths, directory / EMAIL_FILE_NAME]


def write_export_files(
    file: WarehouseFile,
    names: Sequence[str],
    file_format: str | None,
    directory: Path | None,
    selection: Selection,
) -> list[Path]:
    with file.open_for_reading() as warehouse:
        directory = get_exports_directory(warehouse, directory)
        if is_figure_export(names, file_format):
            return export_figures(warehouse, names, file_format or "png", directory, selection)
        return export_data(warehouse, names, file_format or "csv", directory, selection)
