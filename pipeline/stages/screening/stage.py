"""Settings and Python steps of the screening stage."""

from typing import Annotated

from msgspec import Meta

from ...engine.stage import PythonStep, Setting, Stage

STAGE = Stage(
    settings=(
        Setting(
            "document_filter",
            Annotated[str, Meta(max_length=100_000)] | None,
            None,
            "SQL expression over the columns of `documents` that restricts the map, the study and "
            "the reports.",
        ),
    ),
    steps=(
        PythonStep(
            f"{__package__}.selection:select_documents",
            ("selected_documents",),
            ("screening/queries/selection",),
            ("document_filter",),
        ),
    ),
)
