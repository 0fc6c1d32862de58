"""Settings and Python steps of the related stage."""

from typing import Annotated

from msgspec import Meta

from ...engine.stage import PythonStep, Setting, Stage

STAGE = Stage(
    settings=(
        Setting(
            "neighbor_count",
            Annotated[int, Meta(ge=1, le=100)],
            40,
            "Number of neighbors per paper in local related scores.",
        ),
    ),
    steps=tuple(
        PythonStep(
            f"{__package__}.search:find_neighbors",
            (f"{scope}_neighbors",),
            (f"related/queries/{scope}", "related/queries/search"),
            ("neighbor_count",),
            is_parallel=True,
        )
        for scope in ("study", "map")
    ),
)
