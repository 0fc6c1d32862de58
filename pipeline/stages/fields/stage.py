"""Settings, Python steps and reports of the fields stage."""

from typing import Annotated, Literal

from msgspec import Meta

from ...engine.stage import PythonStep, Report, Setting, Stage

STAGE = Stage(
    settings=(
        Setting(
            "era_edition",
            Literal[2018, 2023] | None,
            None,
            "The edition of the ERA journal list to use. Default: the earliest that is loaded.",
        ),
        Setting(
            "field_choice",
            Literal["paper", "share"],
            "paper",
            "`paper` uses Jeangirard's 17 fields; `share` selects fields by his 3% and 2% rule, "
            "which always applies to ERA 2023.",
        ),
        Setting(
            "field_sample_size",
            Annotated[int, Meta(ge=10, le=50_000)],
            5_000,
            "Maximum number of training papers per field. It bounds the cost of training.",
            paper=50_000,
        ),
        Setting(
            "field_min_papers",
            Annotated[int, Meta(ge=5, le=50_000)],
            20,
            "Minimum number of labelled papers for a field or a group to be in the models.",
        ),
        Setting(
            "field_fold",
            Annotated[int, Meta(ge=1, le=5)],
            1,
            "The fold of journals, and the decile of papers, that the field models are tested on.",
        ),
        Setting(
            "field_epochs",
            Annotated[int, Meta(ge=1, le=500)] | None,
            None,
            "Number of fastText training epochs. Unset: 25 for a small sample, otherwise 50.",
            paper=50,
        ),
        Setting(
            "field_learning_rate",
            Annotated[float, Meta(gt=0, le=100)] | None,
            None,
            "fastText's learning rate. Unset: 1.0 for a small sample, otherwise 0.1.",
            paper=0.1,
        ),
    ),
    steps=(
        PythonStep(
            f"{__package__}.training:train_models",
            outputs=("trained_field_models", "field_test_predictions"),
            queries=("fields/queries/training",),
            settings=("seed", "field_epochs", "field_learning_rate"),
            is_parallel=True,
        ),
        PythonStep(
            f"{__package__}.prediction:predict_fields",
            outputs=("field_predictions", "field_group_predictions"),
            queries=("fields/queries/prediction",),
        ),
    ),
    reports=(Report("fields", "reports/fields"),),
)
