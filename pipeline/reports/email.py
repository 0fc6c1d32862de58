"""Write an unsent email: findings and the map in its body, and the reports attached."""

from collections.abc import Sequence
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import make_msgid
from pathlib import Path
from typing import Any

from ..common.errors import InvalidInputError
from ..common.outputs import write_output
from ..engine.stage import Report
from ..engine.warehouse import Warehouse
from .figures import list_figures
from .rasterizing import rasterize_svg
from .rendering import fetch_page_data, fetch_provenance, get_template, render_page_title
from .writing import fetch_skip_reason

INLINE_FIGURE_NAME = "topic-map"
# Twice the displayed width, for high-density screens.
INLINE_WIDTH_PIXELS = 1600


def select_reports(warehouse: Warehouse, names: Sequence[str]) -> set[str]:
    """Normalize the values of --only. Raise if one names an unknown or a skipped report."""
    reports = _get_reports_by_name(warehouse)
    selected_names = set()
    for name in names:
        report = reports.get(name.lower().removesuffix(".html"))
        if report is None:
            raise InvalidInputError(
                f"--only {name}: there is no such report. Choose: {', '.join(sorted(reports))}."
            )
        if reason := fetch_skip_reason(warehouse, report):
            raise InvalidInputError(f"--only {name}: this warehouse has no such report: {reason}")
        selected_names.add(report.name)
    return selected_names or set(reports)


def write_email(warehouse: Warehouse, report_paths: Sequence[Path], email_path: Path) -> None:
    """`report_paths` are current reports of `warehouse`, as `write_reports` returns them."""
    if not report_paths:
        raise InvalidInputError("There is no report to send. `run-all` prints why it wrote none.")
    if email_path.suffix.lower() != ".eml":
        raise InvalidInputError(f"The email's file name must end in .eml: {email_path}")
    # The topic map is the main report, so it comes first and provides the subject.
    paths = sorted(report_paths, key=lambda path: path.stem != "topics")
    summaries = [_fetch_summary(warehouse, path) for path in paths]
    provenance = fetch_provenance(warehouse)
    # The default domain would disclose the host name.
    content_id = make_msgid(domain="topicatlas.invalid")
    data = {"reports": summaries, "provenance": provenance, "content_id": content_id.strip("<>")}
    message = EmailMessage(SMTP)
    message["Subject"] = get_template("email/subject.txt.j2", is_html=False).render(data)
    message["X-Unsent"] = "1"  # Outlook opens a message with this header as a draft.
    message["X-Mailer"] = "topicatlas"  # Later runs delete only a file that has this header.
    message.set_content(get_template("email/body.txt.j2", is_html=False).render(data))
    message.add_alternative(get_template("email/body.html.j2").render(data), subtype="html")
    if figure := summaries[0]["figure"]:
        *_, html_part = message.iter_parts()
        html_part.add_related(
            rasterize_svg(figure.svg, INLINE_WIDTH_PIXELS),
            "image",
            "png",
            cid=content_id,
            disposition="inline",
            filename=f"{'synthetic-' if provenance['is_synthetic'] else ''}{figure.name}.png",
        )
        html_part.set_param("type", "text/html")
    for path in paths:
        message.add_attachment(
            path.read_bytes(), "text", "html", filename=path.name, params={"charset": "utf-8"}
        )
    with write_output(email_path) as temporary_path:
        temporary_path.write_bytes(message.as_bytes())


def _get_reports_by_name(warehouse: Warehouse) -> dict[str, Report]:
    return {report.name: report for report in warehouse.plan.reports}


def _fetch_summary(warehouse: Warehouse, path: Path) -> dict[str, Any]:
    report = _get_reports_by_name(warehouse)[path.stem]
    data = fetch_page_data(warehouse, report.queries)
    figures = {figure.name: figure for figure in list_figures(warehouse, report, data)}
    return {
        "name": report.name,
        "file_name": path.name,
        "title": render_page_title(warehouse, report.name, data),
        "findings": data["findings"],
        "figure": figures.get(INLINE_FIGURE_NAME),
    }
