"""Write the result of `classify` as CSV or JSON."""

import shutil
import sys
from pathlib import Path

lazy import pyarrow as pa

from ..common.console import log_info
from ..common.files import write_atomically
from ..engine.sql_syntax import quote_literal
from ..engine.warehouse import Warehouse


def write_classified_records(
    warehouse: Warehouse, classified: pa.Table, output: Path | None, is_json: bool
) -> None:
    """Write `classified`, a result of `classify_records`, to `output` or to standard output."""
    if output:
        with write_atomically(output) as temporary_path:
            _write_file(warehouse, classified, temporary_path, is_json)
    else:
        temporary_path = warehouse.temporary_directory / "classified_records"
        _write_file(warehouse, classified, temporary_path, is_json)
        with temporary_path.open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)
    summary = warehouse.fetch_row("fields/queries/classify/summary", classified=classified)
    log_info(
        "Assigned a field to {classified_count:,} of {record_count:,} records.".format_map(summary)
    )
    if summary["is_synthetic"]:
        log_info("The models were trained on synthetic papers and are not valid for real ones.")


def _write_file(warehouse: Warehouse, classified: pa.Table, path: Path, is_json: bool) -> None:
    if is_json:
        rows, options = classified, "FORMAT json, ARRAY true"
    else:
        rows = warehouse.fetch_arrow("fields/queries/classify/csv_rows", classified=classified)
        options = "FORMAT csv"
    warehouse.db.register("output_rows", rows)
    warehouse.db.execute(
        f"COPY (FROM output_rows ORDER BY doc_id, position) TO {quote_literal(path.absolute())} "
        f"({options}, USE_TMP_FILE false)"
    )
    warehouse.db.unregister("output_rows")
