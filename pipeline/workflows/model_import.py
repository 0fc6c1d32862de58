"""Copy the field models and the journal list of another warehouse into this one."""

from pathlib import Path

lazy import pyarrow as pa

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..engine.warehouse import Warehouse
from ..stages.fields.inference import require_models
from .connection import open_warehouse
lazy from ..stages.fields.classifier import load_model

IMPORT_TABLES = ("imported_field_models", "imported_journals", "imported_broad_journals")


def import_field_models(warehouse: Warehouse, source_path: Path) -> None:
    """Call after loading sources: models of synthetic papers are rejected for real papers."""
    if source_path.exists() and source_path.samefile(warehouse.path):
        raise InvalidInputError(
            f"--field-models {source_path}: a warehouse cannot import models from itself."
        )
    with open_warehouse(source_path, warehouse.resources, in_place=False) as source_warehouse:
        require_models(source_warehouse)
        models = source_warehouse.fetch_arrow(
            "fields/queries/model_import/models", source_warehouse=source_path.name
        )
        journals = source_warehouse.fetch_arrow("fields/queries/model_import/journals")
        broad_journals = source_warehouse.fetch_arrow("fields/queries/model_import/broad_journals")
    target = warehouse.fetch_row("fields/queries/model_import/has_real_data")
    for row in models.to_pylist():
        if row["is_synthetic"] and target["has_real_data"]:
            raise InvalidInputError(
                f"The field models of {source_path} were trained on synthetic papers "
                "and are not valid for real ones."
            )
        load_model(row["model"], row["weights"])  # Rejects an unreadable model before it is stored.
    _replace_imported_rows(warehouse, models, journals, broad_journals)
    log_info(f"Imported {format_count(len(models), 'field model')} from {source_path}.")


def remove_imported_models(warehouse: Warehouse) -> None:
    """Delete the imported models. The next build trains models if there are enough examples."""
    _replace_imported_rows(warehouse)


def _replace_imported_rows(warehouse: Warehouse, *new_rows: pa.Table) -> None:
    """Empty IMPORT_TABLES, then insert `new_rows`, which are in the same order."""
    with warehouse.open_transaction():
        for table in IMPORT_TABLES:
            warehouse.db.execute(f"DELETE FROM {table}")
        for table, rows in zip(IMPORT_TABLES, new_rows, strict=False):
            warehouse.insert_arrow(table, rows)
        warehouse.mark_changed(*IMPORT_TABLES)
