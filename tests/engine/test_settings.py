import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.common.resources import Resources
from pipeline.engine.setting_overrides import collect_overrides, store_settings
from pipeline.workflows.plan import PLAN


def test_an_option_overrides_set_and_set_overrides_the_config_file(tmp_path):
    config = tmp_path / "study.toml"
    config.write_text("seed = 2\ntopics = 20\nmap_title = 'Café'", encoding="utf-8-sig")
    assignments = ["seed=3", "topics = 30", 'excluded_journals=["A", "B"]', "topic_map=false"]
    assert collect_overrides(PLAN.settings, config, assignments, seed=4, topic_size=None) == {
        "seed": 4,
        "topics": 30,
        "map_title": "Café",
        "excluded_journals": ["A", "B"],
        "topic_map": False,
    }


def test_overrides_persist_over_a_preset_until_they_are_reset(warehouse):
    def read_years():
        warehouse.reload_settings()
        return warehouse.settings["first_year"], warehouse.settings["last_year"]

    store_settings(warehouse, {"first_year": 1990})
    assert read_years() == (1990, None)
    store_settings(warehouse, {"preset": "paper"})
    assert read_years() == (1990, 2018)
    store_settings(warehouse, {}, ["first_year"])
    assert read_years() == (2000, 2018)
    store_settings(warehouse, {"last_year": 2005}, ["all"])
    assert read_years() == (None, 2005)


@pytest.mark.parametrize(
    ("assignment", "expected_message"),
    [
        ("min_refrences=3", "Did you mean min_references"),
        ("seed", "name=value"),
        ("seed=-1", "seed cannot be '-1'"),
        ("topics=many", "topics cannot be 'many'"),
        ("field_learning_rate=nan", "field_learning_rate cannot be"),
        ("preset=demo", "preset cannot be"),
        ("excluded_journals=[A, B]", "write a list as"),
        ('models=[{name="m", citation_shar=1}]', "citation_shar"),
        ('models=[{name="m", edges="a", clusters="b"}]', "not both"),
        ('models=[{name="dc"}]', "the name dc is taken"),
        ("map_model=best", "Choose from dc, edc"),
        ("last_year=1999", "is after last_year"),
    ],
)
def test_an_invalid_setting_is_named_and_nothing_is_stored(warehouse, assignment, expected_message):
    store_settings(warehouse, {"first_year": 2000})
    with pytest.raises(InvalidInputError, match=expected_message):
        store_settings(warehouse, collect_overrides(PLAN.settings, None, [assignment]))
    assert warehouse.read_setting_overrides() == {"first_year": "2000"}


@pytest.mark.parametrize(
    "content",
    [None, b"seed = ", b"\xff\xfe", b"[study]\nseed = 1", b"seed = " + b"[" * 999],
    ids=lambda content: repr(content)[:20],
)
def test_an_unusable_config_file_is_named(tmp_path, content):
    if content:
        (tmp_path / "study.toml").write_bytes(content)
    with pytest.raises(InvalidInputError, match=r"study\.toml"):
        collect_overrides(PLAN.settings, tmp_path / "study.toml", [])


def test_memory_takes_a_unit_and_has_a_minimum():
    sizes = [Resources.from_options(text).memory for text in ("1500MB", "2 gib", "1.5G")]
    assert sizes == [1_500_000_000, 2**31, 1_500_000_000]
    for text in ("8", "lots", "900MB"):
        with pytest.raises(InvalidInputError, match=f"--memory {text}"):
            Resources.from_options(text)
