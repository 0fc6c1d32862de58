"""The sources stage: merge the loaded records into papers, and resolve their references."""

from ...engine.stage import PythonStep, Stage

STAGE = Stage(
    steps=(
        PythonStep(
            f"{__package__}.references:resolve_references",
            outputs=("text_citations", "work_variants", "work_merges"),
            queries=("sources/queries/references",),
        ),
    )
)
