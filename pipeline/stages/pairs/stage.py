"""Settings, Python steps and reports of the pairs stage."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ...engine.in_memory import connect_in_memory
from ...engine.sql_files import get_sql_file
from ...engine.stage import Setting, Stage


def _read_built_in_names() -> tuple[str, ...]:
    """Settings are validated before a warehouse is open, so this uses an in-memory database."""
    macro = get_sql_file("pairs/macros/list_built_in_models")
    db = connect_in_memory([*macro.macros, macro])
    rows = db.sql("SELECT model FROM list_built_in_models() ORDER BY position").fetchall()
    return tuple(name for (name,) in rows)


BUILT_IN_MODELS = _read_built_in_names()


class Model(Struct, forbid_unknown_fields=True):
    """One `[[models]]` table of a config file: a citation and text mix, or a custom file."""

    name: Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,39}$")]
    citations: Literal["direct", "extended"] = "direct"
    citation_share: Annotated[float, Meta(ge=0, le=1)] = 0.5
    top_k: Annotated[int, Meta(ge=1, le=100)] = 20
    weighting: Literal["raw", "degree"] = "raw"
    merge_small: bool = False
    edges: str | None = None
    clusters: str | None = None

    def __post_init__(self) -> None:
        if self.edges and self.clusters:
            raise ValueError("A model has either edges or clusters, not both")


def _find_model_conflict(settings: dict[str, Any]) -> str | None:
    model_names = [*BUILT_IN_MODELS, "shuffled"]
    for model in settings["models"]:
        if model["name"] in model_names:
            return f"models: the name {model['name']} is taken; choose a unique name."
        model_names.append(model["name"])
    if unknown_names := [name for name in settings["skip_models"] if name not in model_names]:
        return f"skip_models: there is no model called {unknown_names[0]}."
    custom_names = [model["name"] for model in settings["models"]]
    if settings["map_model"] not in (valid_names := [*BUILT_IN_MODELS, *custom_names]):
        return f"map_model cannot be {settings['map_model']}. Choose from {', '.join(valid_names)}."
    return None


STAGE = Stage(
    conflict=_find_model_conflict,
    settings=(
        Setting("skip_models", list[str], [], "Models that the study skips, to save time."),
        Setting(
            "models",
            Annotated[list[Model], Meta(max_length=20)],
            [],
            "Custom models for the study and the map, as `[[models]]` tables in a config file.",
        ),
        Setting(
            "map_model", str, "atlas", "The relatedness model of the topic map.", paper="dc_ra"
        ),
    ),
)
