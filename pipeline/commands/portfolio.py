"""The `portfolio` command."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.portfolio import remove_portfolios, write_portfolio_report

app = typer.Typer()


def _define_option(metavar: str, description: str) -> Any:
    return typer.Option(metavar=metavar, help=f"{description} Repeatable.", show_default=False)


@app.command("portfolio")
def write_portfolio(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...", help="Lists or tables of PMIDs, DOIs or grant numbers."
        ),
    ] = None,
    institution: Annotated[list[str] | None, _define_option("NAME", "An institution.")] = None,
    country: Annotated[list[str] | None, _define_option("CODE", "An ISO code or a name.")] = None,
    funder: Annotated[list[str] | None, _define_option("NAME", "A funder.")] = None,
    author: Annotated[
        list[str] | None, _define_option("NAME", "A name, an ORCID iD or an author_id.")
    ] = None,
    remove: Annotated[
        list[str] | None, _define_option("NAME", "Delete a stored portfolio.")
    ] = None,
    warehouse: options.WarehouseOption = None,
    reports: options.ReportsOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Show portfolios on the map, and compare their specialisation and impact.

    Example: topicatlas portfolio our-grants.csv --country FR --country DE
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    names = {"institution": institution, "country": country, "funder": funder, "author": author}
    names_by_kind = {kind: values for kind, values in names.items() if values}
    if remove:
        remove_portfolios(file, remove)
    if paths or names_by_kind or not remove:
        print(write_portfolio_report(file, paths or [], names_by_kind, reports))
