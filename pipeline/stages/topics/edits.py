"""Store, delete and apply the user's merges, splits and exclusions."""

from collections.abc import Sequence

import pyarrow as pa

from ...common.errors import InvalidInputError
from ...engine.job import Job
from ...engine.warehouse import Warehouse

APPLY_QUERIES = "topics/queries/apply_edits"
REQUEST_QUERIES = "topics/queries/edit_requests"
EDIT_TABLES = ("topic_edits", "topic_edit_members", "topic_edit_baselines")
PARTS_SCHEMA = pa.schema({"doc_id": pa.int64(), "part_number": pa.int64()})


def apply_edits(job: Job) -> None:
    """Apply each edit to the result of the previous ones."""
    warehouse = job.warehouse
    warehouse.append_query("edited_memberships", f"{APPLY_QUERIES}/initial_memberships")
    for edit in warehouse.fetch_rows(f"{APPLY_QUERIES}/ordered_edits"):
        for table in ("edit_candidates", "edit_scope", "scope_memberships"):
            warehouse.create_relation("TEMP TABLE", f"{APPLY_QUERIES}/{table}", **edit)
        warehouse.append_query("edited_documents", f"{APPLY_QUERIES}/scope_documents")
        warehouse.execute_file(f"{APPLY_QUERIES}/replace_memberships")


def resolve_topics(warehouse: Warehouse, action: str, names: Sequence[str]) -> list[int]:
    """Return the topic_id of each of `names`, if `action` is valid for them."""
    topics = _fetch_valid_rows(warehouse, "requested_topics", action, names)
    return list(topics["topic_id"].to_pylist())


def fetch_split_units(warehouse: Warehouse, topic_id: int) -> pa.Table:
    return warehouse.fetch_arrow(f"{REQUEST_QUERIES}/split_units", topic_id=topic_id)


def store_edit(
    warehouse: Warehouse, action: str, topic_ids: list[int], split_parts: pa.Table | None = None
) -> None:
    """Call it inside a transaction. `split_parts` has the columns of PARTS_SCHEMA."""
    warehouse.execute_file(
        f"{REQUEST_QUERIES}/store_edit",
        action=action,
        topic_ids=topic_ids,
        split_parts=PARTS_SCHEMA.empty_table() if split_parts is None else split_parts,
    )
    warehouse.mark_changed(*EDIT_TABLES)


def delete_edits(warehouse: Warehouse, names: Sequence[str]) -> None:
    """Delete the edits that `names` refer to. Call it inside a transaction."""
    resets = _fetch_valid_rows(warehouse, "requested_resets", "reset", names)
    warehouse.execute_file(f"{REQUEST_QUERIES}/delete_edits", resets=resets)
    warehouse.mark_changed(*EDIT_TABLES)


def list_edits(warehouse: Warehouse) -> pa.Table:
    return warehouse.fetch_arrow(f"{REQUEST_QUERIES}/stored_edits")


def _fetch_valid_rows(
    warehouse: Warehouse, query: str, action: str, names: Sequence[str]
) -> pa.Table:
    rows = warehouse.fetch_arrow(f"{REQUEST_QUERIES}/{query}", action=action, names=list(names))
    if messages := rows["error_message"].drop_null().to_pylist():
        raise InvalidInputError(f"curate {action}: {messages[0]}. Nothing was changed.")
    return rows
