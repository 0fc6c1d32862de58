"""Settings, Python steps and reports of the topics stage."""

from typing import Annotated

from msgspec import Meta

from ...engine.stage import PythonStep, Report, Setting, Stage

STAGE = Stage(
    settings=(
        Setting(
            "map_title",
            Annotated[str, Meta(max_length=120)] | None,
            None,
            "Heading of topics.html, such as the name of the field.",
        ),
        Setting(
            "page_papers",
            bool,
            True,
            "Embed the list of papers in topics.html, for search, lists and points.",
        ),
        Setting(
            "last_complete_year",
            Annotated[int, Meta(ge=1500, le=2200)] | None,
            None,
            "The last year included in growth. If unset, it is inferred from the papers per year.",
        ),
    ),
    steps=(
        PythonStep(
            f"{__package__}.edits:apply_edits",
            ("edited_memberships", "edited_documents"),
            ("topics/queries/apply_edits",),
        ),
        PythonStep(
            f"{__package__}.history:assign_topic_keys", ("topic_keys",), ("topics/queries/history",)
        ),
        PythonStep(
            f"{__package__}.layout:compute_layout",
            ("topic_positions", "topic_colours"),
            ("topics/queries/layout",),
            settings=("seed",),
        ),
        PythonStep(
            f"{__package__}.paper_layout:compute_paper_layout",
            ("paper_positions",),
            ("topics/queries/paper_layout",),
            settings=("seed",),
        ),
        PythonStep(
            f"{__package__}.captions:compute_captions",
            ("map_captions",),
            ("topics/queries/captions",),
        ),
    ),
    reports=(Report("topics", "reports/topics"),),
)
