"""Load the demo corpus into a warehouse that was never used."""

from ..common.console import log_info
from ..engine.warehouse import Warehouse
from ..stages.sources.loading import load_sources
lazy from ..synthetic.generate import generate_corpus

DEMO_PAPER_COUNT = 3000


def load_demo_if_unused(warehouse: Warehouse) -> None:
    if any(
        warehouse.db.sql(f"FROM {table} LIMIT 1").fetchall() for table in ("sources", "step_log")
    ):
        return
    log_info(f"No input was given, so this is a demo on {DEMO_PAPER_COUNT:,} synthetic papers.")
    directory = warehouse.temporary_directory / "demo"
    paths = generate_corpus(directory, DEMO_PAPER_COUNT, resources=warehouse.resources)
    load_sources(warehouse, paths)
