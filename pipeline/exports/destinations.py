"""Validate the paths that an export is about to write."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..common.errors import InvalidInputError
from ..common.outputs import reject_foreign_files
from ..engine.warehouse import Warehouse


def validate_destinations(
    warehouse: Warehouse, paths: Sequence[Path], other_inputs: Iterable[Path] = ()
) -> None:
    """Raise if a path holds an input, even one that was once an export, or a foreign file."""
    loaded_paths = (
        Path(path) for (path,) in warehouse.db.sql("SELECT path FROM sources").fetchall()
    )
    inputs = [path for path in (*loaded_paths, *other_inputs) if path.is_file()]
    for path in paths:
        if path.exists() and any(map(path.samefile, inputs)):
            raise InvalidInputError(
                f"Writing {path} would overwrite an input. Pass another --output."
            )
    reject_foreign_files(paths)
