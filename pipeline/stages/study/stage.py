"""Settings and report of the study stage."""

from typing import Annotated, Any

from msgspec import Meta

from ...engine.stage import Report, Setting, Stage

Year = Annotated[int, Meta(ge=1000, le=9999)] | None
Count = Annotated[int, Meta(ge=0, le=10**6)]


def _find_setting_conflict(settings: dict[str, Any]) -> str | None:
    first_year, last_year = settings["first_year"], settings["last_year"]
    if first_year and last_year and first_year > last_year:
        return f"first_year ({first_year}) is after last_year ({last_year})."
    return None


STAGE = Stage(
    conflict=_find_setting_conflict,
    reports=(Report("study", "reports/study"),),
    settings=(
        Setting("study", bool, True, "Whether to run the study."),
        Setting("first_year", Year, None, "Earliest year in the study.", paper=2000),
        Setting("last_year", Year, None, "Latest year in the study.", paper=2018),
        Setting("excluded_journals", list[str], [], "Journals to exclude, by name or ISSN."),
        Setting("min_references", Count, 10, "Minimum references of a corpus paper."),
        Setting("min_related_scores", Count, 10, "Minimum related scores of a corpus paper."),
        Setting("review_references", Count, 100, "Minimum references of an authoritative paper."),
        Setting(
            "review_inside_references",
            Annotated[int, Meta(ge=1, le=10**6)],
            10,
            "Minimum references of an authoritative paper that are in the corpus.",
            paper=1,
        ),
        Setting("review_year", Year, None, "Publication year of authoritative papers.", paper=2017),
        Setting(
            "seeds",
            Annotated[int, Meta(ge=1, le=20)] | None,
            None,
            "Number of seeds per model. Unset: 3 up to 100,000 papers, then 1.",
        ),
        Setting(
            "largest_judge_group",
            Annotated[int, Meta(ge=2, le=10**4)],
            100,
            "Maximum corpus papers per grant, author or term in the additional metrics.",
        ),
    ),
)
