import pytest

from pipeline.reports.axes import create_axis


@pytest.mark.parametrize(
    ("values", "expected"),
    [([1, 100], ["1", "10", "100"]), ([0.0124, 0.0128], ["0.011", "0.012", "0.013", "0.014"])],
)
def test_a_log_axis_has_ticks_for_any_range(values, expected):
    assert [label for _, label in create_axis(values, 0, 100, is_log=True).ticks] == expected
