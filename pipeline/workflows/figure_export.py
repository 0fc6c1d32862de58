"""Write the reports' maps and charts as SVG or PNG files."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from ..common.errors import InvalidInputError
from ..common.files import write_atomically
from ..engine.runner import require_current_tables
from ..engine.warehouse import Warehouse
from ..exports.destinations import validate_destinations
from ..exports.exporting import Destination, Selection
from ..reports.figures import render_slides
from ..reports.rendering import fetch_provenance
from ..reports.writing import list_report_tables

EXPORT_NAME = "figures"
FIGURE_FORMATS = ("png", "svg")


def is_figure_export(names: Sequence[str], file_format: str | None) -> bool:
    return file_format in FIGURE_FORMATS or EXPORT_NAME in map(str.lower, names)


def export_figures(
    warehouse: Warehouse,
    names: Sequence[str],
    file_format: str,
    output_directory: Path,
    selection: Selection,
) -> list[Path]:
    _validate_options(names, file_format, selection)
    require_current_tables(warehouse, *list_report_tables(*warehouse.plan.reports))
    slides = render_slides(warehouse, file_format)
    if not slides:
        raise InvalidInputError("There is no figure: no report of this warehouse has a chart.")
    is_synthetic = fetch_provenance(warehouse)["is_synthetic"]
    destination = Destination(output_directory, file_format, is_synthetic)
    paths = [destination.build_path(name) for name in slides]
    validate_destinations(warehouse, paths)
    for path, content in zip(paths, slides.values(), strict=True):
        with write_atomically(path) as temporary_path:
            temporary_path.write_bytes(content)
    return paths


def _validate_options(names: Sequence[str], file_format: str, selection: Selection) -> None:
    if file_format not in FIGURE_FORMATS:
        raise InvalidInputError(
            f"{EXPORT_NAME} cannot be exported as {file_format}. "
            f"Pass --format {' or '.join(FIGURE_FORMATS)}."
        )
    for name in names:
        if name.lower() != EXPORT_NAME:
            raise InvalidInputError(
                f"{name} cannot be exported as {file_format}, which is a format for "
                f"`export {EXPORT_NAME}`. Export tables and networks with a separate command."
            )
    for option, value in asdict(selection).items():
        if value != getattr(Selection(), option):
            raise InvalidInputError(
                f"--{option.replace('_', '-')} does not apply to {EXPORT_NAME}, "
                "which show the same data as the reports."
            )
