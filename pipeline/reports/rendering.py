"""Render templates with query results. Every page also receives its settings and provenance."""

import platform
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

lazy import jinja2

from ..common.formatting import TEMPLATE_FILTERS
from ..common.outputs import write_output
from ..common.package import ROOT, __version__
from ..engine.concurrency import fetch_concurrently
from ..engine.sql_files import list_sql_files
from ..engine.warehouse import Row, Warehouse
from .axes import create_axis
from .embedding import bundle_modules, compress_text, limit_bytes

LIBRARIES = ("duckdb", "igraph", "leidenalg", "sparse-dot-topn", "fasttext-community")


def fetch_page_data(
    warehouse: Warehouse, *locations: str, **arguments: Any
) -> dict[str, list[Row]]:
    """The rows of each query in `locations` (directories or files under `sql/`), by file stem."""
    queries = [query for location in locations for query in list_sql_files(location)]
    results = fetch_concurrently(warehouse, [query.name for query in queries], **arguments)
    return {query.stem: rows for query, rows in zip(queries, results, strict=True)}


def fetch_provenance(warehouse: Warehouse) -> dict[str, Any]:
    inputs = warehouse.fetch_rows("reports/provenance/inputs")
    definitions = warehouse.plan.settings.definitions
    return {
        "inputs": inputs,
        "selections": warehouse.fetch_rows("reports/provenance/selection"),
        "missing_data": warehouse.fetch_rows("reports/provenance/missing_data"),
        "is_synthetic": any(row["is_synthetic"] for row in inputs),
        "defaults": {name: setting.default for name, setting in definitions.items()},
        "date": datetime.now(UTC).date(),
        "versions": {"topicatlas": __version__, "Python": platform.python_version()}
        | {library: version(library) for library in LIBRARIES},
    }


def write_page(
    warehouse: Warehouse, name: str, path: Path, data: dict[str, Any], fingerprint: str = ""
) -> None:
    """Render `templates/<name>/page.html.j2` with `data`, and replace `path` atomically."""
    page = get_template(f"{name}/page.html.j2").render(
        data,
        settings=warehouse.settings,
        provenance=fetch_provenance(warehouse),
        fingerprint=fingerprint,
    )
    with write_output(path) as temporary_path:
        temporary_path.write_text(page, encoding="utf-8")


def render_page_title(warehouse: Warehouse, name: str, data: dict[str, Any]) -> str:
    """The `title` block of the page `name`, as plain text. It can read `data` and the settings."""
    template = get_template(f"{name}/page.html.j2", is_html=False)
    context = template.new_context(data | {"settings": warehouse.settings})
    return "".join(template.blocks["title"](context))


def get_template(name: str, *, is_html: bool = True) -> jinja2.Template:
    """A file under `templates/`. If `is_html`, it and its imports escape their values."""
    return _create_environment(is_html).get_template(name)


@cache
def _create_environment(is_html: bool) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT / "templates"),
        # Compiling a page takes longer than rendering it.
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=f"topicatlas-{is_html}-%s.cache"),
        autoescape=is_html,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(TEMPLATE_FILTERS)
    environment.filters.update(compress_text=compress_text, limit_bytes=limit_bytes)
    environment.globals.update(create_axis=create_axis, bundle_modules=bundle_modules)
    return environment
