"""A progress bar with the time remaining, shown if standard error is a terminal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

lazy import rich.live
lazy import rich.progress_bar
lazy import rich.table
lazy import rich.text

from .console import CONSOLE
from .formatting import format_duration

BAR_WIDTH = 30
# If the total is in expected seconds, it counts as this fraction of the work done on schedule.
PRIOR_FRACTION = 0.1
# A running task is assumed to be at most this far beyond the fraction that it reported.
MAX_ASSUMED_FRACTION = 0.9


@dataclass(eq=False)
class ProgressTask:
    """A running part of a bar's total."""

    label: str = ""
    amount: float = 0
    detail: str = ""
    fraction: float = 0

    def set_status(self, detail: str, fraction: float | None = None) -> None:
        self.detail = detail
        self.fraction = self.fraction if fraction is None else fraction


@dataclass
class ProgressBar:
    total: float | None
    label: str = ""
    is_in_seconds: bool = False  # Whether `total` is the expected duration.
    detail: str = ""
    completed: float = 0
    tasks: list[ProgressTask] = field(default_factory=list)
    start_time: float = field(default_factory=time.monotonic)
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _last_advance: tuple[float, float] = (0, 0)  # The amount done, and the elapsed seconds then.

    def add_progress(self, amount: float = 1) -> None:
        with self._lock:
            self.completed += amount

    def set_completed(self, amount: float) -> None:
        self.completed = amount

    def reduce_total(self, amount: float) -> None:
        with self._lock:
            self.total = self.total and self.total - amount

    @contextmanager
    def start_task(self, label: str, amount: float) -> Iterator[ProgressTask]:
        self.tasks.append(task := ProgressTask(label, amount))
        yield task
        with self._lock:
            self.tasks.remove(task)
            self.completed += amount

    def estimate_remaining_seconds(self, elapsed_seconds: float) -> float | None:
        """Extrapolate the mean rate until the latest advance, and count down from there."""
        with self._lock:
            done = self.completed + sum(task.amount * task.fraction for task in self.tasks)
            running = sum(task.amount * (1 - task.fraction) for task in self.tasks)
        if done != self._last_advance[0]:
            self._last_advance = done, elapsed_seconds
        if not self.total or not (done or self.is_in_seconds):
            return None
        advance_seconds = self._last_advance[1]
        prior = PRIOR_FRACTION * self.total * self.is_in_seconds
        seconds_per_unit = (advance_seconds + prior) / (done + prior)
        running_seconds = min(
            elapsed_seconds - advance_seconds, MAX_ASSUMED_FRACTION * running * seconds_per_unit
        )
        return max(0, (self.total - done) * seconds_per_unit - running_seconds)

    def __rich__(self) -> rich.table.Table:
        elapsed_seconds = time.monotonic() - self.start_time
        remaining_seconds = self.estimate_remaining_seconds(elapsed_seconds)
        bar, time_text = rich.progress_bar.ProgressBar(total=None, width=BAR_WIDTH), ""
        if remaining_seconds is not None:
            bar.update(elapsed_seconds, elapsed_seconds + remaining_seconds)
            time_text = f"about {format_duration(remaining_seconds)} left"
        current = max(self.tasks, key=lambda task: task.amount, default=self)
        text = f"{time_text}  {current.label} {current.detail}".strip()
        line = rich.table.Table.grid(padding=(0, 1))
        line.add_row(bar, rich.text.Text(text, no_wrap=True, overflow="ellipsis"))
        return line


@contextmanager
def show_progress(
    total: float | None, label: str = "", *, is_in_seconds: bool = False
) -> Iterator[ProgressBar]:
    bar = ProgressBar(total, label, is_in_seconds)
    if not CONSOLE.is_terminal or total == 0:
        yield bar
        return
    # Results that are printed meanwhile must stay on a redirected standard output.
    with rich.live.Live(bar, console=CONSOLE, transient=True, redirect_stdout=sys.stdout.isatty()):
        yield bar
