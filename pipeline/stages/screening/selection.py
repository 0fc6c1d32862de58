"""Evaluate the setting `document_filter` on the loaded papers."""

lazy import pyarrow as pa

from ...common.errors import InvalidInputError
from ...engine.job import Job
from ...engine.warehouse import Warehouse
from .filter_expression import open_filter

QUERIES = "screening/queries/selection"
BATCH_SIZE = 50_000


def select_documents(job: Job) -> None:
    """Fill selected_documents."""
    warehouse = job.warehouse
    if (text := warehouse.settings["document_filter"]) is None:
        warehouse.append_query(job.step.name, f"{QUERIES}/filter_input", column_names=["doc_id"])
    else:
        warehouse.insert_arrow(job.step.name, find_matching_documents(warehouse, text))


def validate_filter(warehouse: Warehouse, text: str) -> list[str]:
    """Bind `text` to `documents` without reading a row. Return the columns that it needs."""
    with open_filter(text, _read_schema(warehouse), warehouse.resources) as expression:
        return expression.columns


def find_matching_documents(warehouse: Warehouse, text: str) -> pa.Table:
    """The doc_id of each paper that matches `text`. Raises if it rejects every loaded paper."""
    schema = _read_schema(warehouse)
    with open_filter(text, schema, warehouse.resources) as expression:
        batches = warehouse.iter_batches(
            f"{QUERIES}/filter_input", BATCH_SIZE, column_names=expression.columns
        )
        batch_schema = pa.schema(schema.field(name) for name in expression.columns)
        matches = expression.select_rows(pa.RecordBatchReader.from_batches(batch_schema, batches))
    if not matches.num_rows and (paper_count := warehouse.db.table("documents").shape[0]):
        raise InvalidInputError(
            f"--where (document_filter) {text!r} matches none of the {paper_count:,} loaded "
            "papers. Pass another expression; `--reset document_filter` removes a stored filter."
        )
    return matches


def _read_schema(warehouse: Warehouse) -> pa.Schema:
    return warehouse.db.table("documents").limit(0).to_arrow_table().schema
