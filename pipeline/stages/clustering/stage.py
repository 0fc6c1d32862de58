"""Settings and Python steps of the clustering stage."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from ...engine.stage import PythonStep, Setting, Stage

Size = Annotated[int, Meta(ge=2, le=10**7)]

SETTINGS = (
    Setting("cluster_size", Size | None, None, "Mean cluster size in the study.", paper=450),
    Setting(
        "cluster_by",
        Literal["granularity", "count"],
        "granularity",
        "Whether the study's models get equal granularity or equal counts of clusters. "
        "Undersized clusters are not counted.",
        paper="count",
    ),
    Setting("topic_map", bool, True, "Whether to build the topic map."),
    Setting("topics", Size | None, None, "Number of topics at the finest level of the map."),
    Setting("topic_size", Size | None, None, "Mean number of papers in a topic."),
    Setting("engine", Literal["igraph", "leidenalg"], "igraph", "The Leiden library."),
    Setting("leiden_iterations", Annotated[int, Meta(ge=1, le=20)], 2, "Iterations of Leiden."),
    Setting(
        "block_pairs",
        Annotated[int, Meta(ge=1000)],
        16_000_000,
        "A graph with more pairs is clustered in blocks. "
        "A smaller graph needs about 185 bytes of memory per pair.",
    ),
)
_PYTHON_SETTINGS = ("engine", "leiden_iterations", "block_pairs")
_SHARED_QUERIES = tuple(
    f"clustering/queries/{directory}"
    for directory in ("graph", "search", "blocks", "merging", "runs")
)


def _find_conflict(settings: dict[str, Any]) -> str | None:
    if settings["topics"] and settings["topic_size"]:
        return "Set topics or topic_size, not both; `--reset NAME` unsets one."
    return None


def _declare_step(scope: str, function: str) -> PythonStep:
    return PythonStep(
        f"{__package__}.{function}",
        (f"{scope}_node_clusters", f"{scope}_resolutions"),
        (f"clustering/queries/{scope}", *_SHARED_QUERIES),
        _PYTHON_SETTINGS,
        is_parallel=True,
    )


STAGE = Stage(
    conflict=_find_conflict,
    settings=SETTINGS,
    steps=(
        _declare_step("study", "hierarchy:cluster_levels"),
        _declare_step("map", "map_hierarchy:cluster_map"),
    ),
)
