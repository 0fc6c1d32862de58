"""Open a warehouse with the stages of topicatlas."""

from contextlib import AbstractContextManager
from pathlib import Path

from ..common.resources import Resources
from ..engine.connection import open_for_reading, open_for_writing
from ..engine.warehouse import Warehouse
from .plan import PLAN


def open_warehouse(
    path: Path,
    resources: Resources | None = None,
    *,
    write: bool = False,
    rebuild: bool = True,
    in_place: bool = True,
) -> AbstractContextManager[Warehouse]:
    """`rebuild` and `in_place` apply to reading; see `open_for_reading`."""
    resources = resources or Resources.from_options()
    if write:
        return open_for_writing(path, PLAN, resources)
    return open_for_reading(path, PLAN, resources, rebuild=rebuild, in_place=in_place)
