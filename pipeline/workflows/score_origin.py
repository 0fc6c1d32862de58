"""Tell the user whether the study uses the related scores that were loaded."""

from ..common.console import log_info
from ..engine.warehouse import Warehouse, to_rows


def log_score_origin(warehouse: Warehouse) -> None:
    [origin] = to_rows(warehouse.db.execute("FROM score_origin"))
    if not (origin["has_loaded_scores"] and warehouse.settings["study"]):
        return
    outcome = (
        "The study uses them."
        if origin["is_loaded"]
        else "That is too few, so scores are computed locally for all papers."
    )
    log_info(
        f"Loaded related scores cover {origin['covered_count']:,} of {origin['paper_count']:,} "
        f"papers (min_related_scores = {warehouse.settings['min_related_scores']}). {outcome}"
    )
