"""Render the reports' maps and charts as standalone 16:9 slides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..common.text import INVALID_XML_CHARACTERS, wrap_text
from ..engine.stage import Report
from ..engine.warehouse import Warehouse
from .rendering import fetch_page_data, fetch_provenance, get_template, render_page_title
from .writing import fetch_skip_reason
lazy from .rasterizing import rasterize_svg

SLIDE_WIDTH_PIXELS = 2400


@dataclass(frozen=True)
class Figure:
    """A map or chart. `svg` is its <svg> element, as on the page; the other strings are text.

    Each entry of `legend` is a colour (or None), a label and a value.
    """

    name: str
    title: str
    description: str
    svg: str
    note: str = ""
    legend: Sequence[tuple[str | None, str, str]] = ()


def render_slides(warehouse: Warehouse, file_format: str) -> dict[str, bytes]:
    """The svg or png file of each figure of each report that is not skipped, by figure name."""
    provenance = fetch_provenance(warehouse)
    slides = {}
    for report in warehouse.plan.reports:
        if fetch_skip_reason(warehouse, report):
            continue
        data = fetch_page_data(warehouse, report.queries)
        for figure in list_figures(warehouse, report, data):
            svg = render_slide(figure, provenance)
            slides[figure.name] = (
                svg.encode() if file_format == "svg" else rasterize_svg(svg, SLIDE_WIDTH_PIXELS)
            )
    return slides


def list_figures(warehouse: Warehouse, report: Report, data: dict[str, Any]) -> list[Figure]:
    """The figures that `templates/figures/<report>.j2` adds for `data`, the rows of the page.

    The template passes the fields of a Figure to `add_figure` in a call block, whose body is `svg`.
    """
    figures = []

    def add_figure(
        name: str, title: str, description: str, *, caller: Callable[[], str], **options: Any
    ) -> str:
        svg = INVALID_XML_CHARACTERS.sub(" ", caller())
        figures.append(Figure(name, title, description, svg, **options))
        return ""

    get_template(f"figures/{report.name}.j2").render(
        data,
        settings=warehouse.settings,
        page_title=render_page_title(warehouse, report.name, data),
        add_figure=add_figure,
    )
    return figures


def render_slide(figure: Figure, provenance: dict[str, Any]) -> str:
    svg = get_template("figures/slide.svg.j2").render(
        figure=figure, provenance=provenance, wrap_text=wrap_text
    )
    return INVALID_XML_CHARACTERS.sub(" ", svg)
