"""Reject a load that would merge different papers because their tables give them one id."""

from ...common.errors import InvalidInputError
from ...engine.warehouse import Row, Warehouse
from .registry import Source

_MAX_TITLE_LENGTH = 60


def reject_conflicting_ids(warehouse: Warehouse, new_sources: list[Source]) -> None:
    """Raise InvalidInputError if a row of `new_sources` has the id of a row with another title."""
    source_ids = [source.source_id for source in new_sources if source.has_papers]
    if not source_ids:
        return
    for conflict in warehouse.fetch_rows("sources/queries/conflicting_ids", source_ids=source_ids):
        raise InvalidInputError(
            f"{_describe_row(conflict['first_row'])} and {_describe_row(conflict['second_row'])} "
            "have the same id but different titles. Give different papers different ids, or "
            "delete the id column."
        )


def _describe_row(row: Row) -> str:
    return f'{row["path"]}, row {row["line_number"]} ("{row["title"][:_MAX_TITLE_LENGTH]}")'
