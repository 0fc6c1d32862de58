"""Write tables and networks out of a warehouse, for other programs."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.files import write_atomically
from ..common.formatting import format_count
from ..engine.plan import list_input_tables
from ..engine.runner import require_current_tables
from ..engine.sql_files import get_sql_file, list_sql_files
from ..engine.warehouse import Warehouse
from . import networks, tables
from .destinations import validate_destinations

TABLE_QUERIES = {
    "papers": "exported_papers",
    "topics": "exported_topics",
    "topic-years": "exported_years",
    "topic-leaders": "exported_leaders",
    "authors": "exported_authors",
    "entities": "exported_entities",
    "cited-works": "exported_cited_works",
    "portfolios": "exported_portfolios",
    "portfolio-topics": "exported_portfolio_topics",
}
OPTIONAL_TABLES = ("authors", "entities", "cited-works", "portfolios", "portfolio-topics")
NETWORK_PREFIXES = {"topics": "topic", "papers": "paper"}
NETWORK_SUFFIXES = {"vosviewer": "json", "graphml": "graphml"}


@dataclass(frozen=True)
class Selection:
    """The options of `export`. Each is a parameter of the export queries."""

    topic: int | None = None
    level: int = 1
    max_papers: int = 10_000
    abstracts: bool = False


@dataclass(frozen=True)
class Destination:
    directory: Path
    file_format: str
    is_synthetic: bool

    def build_path(self, stem: str) -> Path:
        # Not every format has metadata, so the file name marks synthetic data.
        prefix = "synthetic-" if self.is_synthetic else ""
        suffix = NETWORK_SUFFIXES.get(self.file_format, self.file_format)
        return self.directory / f"{prefix}{stem}.{suffix}"


def export_data(
    warehouse: Warehouse,
    names: Sequence[str],
    file_format: str,
    output_directory: Path,
    selection: Selection,
) -> list[Path]:
    """Write the tables or networks in `names`; if it is empty, all that `file_format` supports."""
    is_network = file_format in NETWORK_SUFFIXES
    valid_names = NETWORK_PREFIXES if is_network else TABLE_QUERIES
    names = list(dict.fromkeys(name.lower().replace("_", "-") for name in names))
    for name in set(names) - set(valid_names):
        raise InvalidInputError(
            f"{name} cannot be exported as {file_format}. Choose: {', '.join(valid_names)}."
        )
    queries = list_sql_files(
        "exports/queries/networks" if is_network else "exports/queries/tabular"
    )
    require_current_tables(warehouse, *list_input_tables(queries))
    map_summary = warehouse.fetch_row("exports/queries/map_summary")
    if selection.topic is not None and not 1 <= selection.topic <= map_summary["topic_count"]:
        raise InvalidInputError(
            f"--topic {selection.topic}: the map has {map_summary['topic_count']:,} topics."
        )
    destination = Destination(output_directory, file_format, map_summary["is_synthetic"])
    if not is_network:
        return _export_tables(warehouse, names, destination, selection)
    if selection.level > map_summary["level_count"]:
        raise InvalidInputError(
            f"--level {selection.level}: the map's top level is {map_summary['level_count']}."
            if map_summary["level_count"]
            else "This warehouse has no topic map, so there is no network to export."
        )
    return _export_networks(warehouse, names or list(NETWORK_PREFIXES), destination, selection)


def _export_tables(
    warehouse: Warehouse, names: list[str], destination: Destination, selection: Selection
) -> list[Path]:
    """Without `names`, write all tables except the OPTIONAL_TABLES that are empty."""
    selected_tables = []
    for name in names or TABLE_QUERIES:
        file = get_sql_file(f"exports/queries/tabular/{TABLE_QUERIES[name]}")
        warehouse.create_relation("TEMP TABLE", file.name, **asdict(selection))
        rows = warehouse.db.table(file.stem)
        if not names and name in OPTIONAL_TABLES and not tables.count_rows(rows):
            continue
        if name == "papers" and not selection.abstracts:
            rows = rows.project("* EXCLUDE (abstract)")
        if destination.file_format != "parquet":
            rows = tables.join_list_columns(rows)
        selected_tables.append(tables.Table(name, rows, file.column_comments))
    if destination.file_format == "xlsx":
        path = destination.build_path("+".join(names) or "topicatlas")
        validate_destinations(warehouse, [path])
        with write_atomically(path) as temporary_path:
            tables.write_workbook(warehouse, selected_tables, temporary_path)
        return [path]
    write_file = tables.write_csv if destination.file_format == "csv" else tables.write_parquet
    paths = [destination.build_path(table.name) for table in selected_tables]
    validate_destinations(warehouse, paths)
    for table, path in zip(selected_tables, paths, strict=True):
        with write_atomically(path) as temporary_path:
            write_file(warehouse, table, temporary_path)
    return paths


def _export_networks(
    warehouse: Warehouse, names: list[str], destination: Destination, selection: Selection
) -> list[Path]:
    write_file = (
        networks.write_vosviewer
        if destination.file_format == "vosviewer"
        else networks.write_graphml
    )
    network_paths = {
        name: destination.build_path(f"{NETWORK_PREFIXES[name]}-network") for name in names
    }
    validate_destinations(warehouse, list(network_paths.values()))
    paths = []
    for name in names:
        prefix = NETWORK_PREFIXES[name]
        for suffix in ("nodes", "edges"):
            warehouse.create_relation(
                "TEMP TABLE", f"exports/queries/networks/{prefix}_{suffix}", **asdict(selection)
            )
        nodes, edges = (warehouse.db.table(f"{prefix}_{suffix}") for suffix in ("nodes", "edges"))
        node_count = tables.count_rows(nodes)
        if node_count < networks.MIN_NODE_COUNT:
            log_info(
                f"Skipped the {prefix} network: it has {format_count(node_count, 'node')}, "
                f"and the minimum is {networks.MIN_NODE_COUNT}."
            )
            continue
        if name == "papers" and node_count == selection.max_papers:
            log_info(
                f"The paper network has the {node_count:,} most cited papers. "
                "Pass --max-papers to change the limit."
            )
        qualifier = " (synthetic data)" if destination.is_synthetic else ""
        title = f"{prefix.capitalize()} network{qualifier}"
        paths.append(network_paths[name])
        with (
            write_atomically(paths[-1]) as temporary_path,
            temporary_path.open("w", encoding="utf-8") as file,
        ):
            write_file(networks.Network(title, nodes, edges), file)
    if not paths:
        raise InvalidInputError(
            "Nothing was exported. Choose a broader --topic or a finer --level."
        )
    return paths
