"""The time remaining."""

import pytest
from rich.console import Console

from pipeline.common.progress import ProgressBar


def test_a_count_is_extrapolated_from_its_mean_rate():
    bar = ProgressBar(total=100)
    assert bar.estimate_remaining_seconds(5) is None
    bar.add_progress(20)
    assert bar.estimate_remaining_seconds(10) == 40


def test_expected_seconds_are_corrected_by_the_observed_rate_and_count_down():
    bar = ProgressBar(total=100, is_in_seconds=True)
    with bar.start_task("first", 40) as task:
        assert [bar.estimate_remaining_seconds(seconds) for seconds in (0, 10)] == [100, 90]
        # An overdue task keeps a tenth of its duration.
        assert bar.estimate_remaining_seconds(50) == pytest.approx(64)
        task.set_status("half", 0.5)
        # With 10 prior seconds on schedule, the rate is (50 + 10) / (20 + 10).
        assert bar.estimate_remaining_seconds(50) == 2 * 80
    bar.reduce_total(30)
    assert bar.estimate_remaining_seconds(87) == (87 + 7) / (40 + 7) * 30


def test_the_line_has_the_time_remaining_and_the_longest_task_as_plain_text():
    bar, console = ProgressBar(total=600, is_in_seconds=True), Console(width=100)
    with bar.start_task("short", 1), bar.start_task("[bold]long", 9), console.capture() as capture:
        console.print(bar)
    assert capture.get().split()[-5:] == ["about", "10", "minutes", "left", "[bold]long"]
