"""Chart axes: tick values, and the mapping from a data value to a pixel coordinate."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

LOG_PADDING_FACTOR = 1.15
MIN_LOG_TICKS = 3
DEFAULT_MAX_TICKS = 6


@dataclass(frozen=True)
class Axis:
    min_value: float
    max_value: float
    start_pixel: float
    end_pixel: float
    is_log: bool
    tick_values: list[float]

    def __call__(self, value: float) -> float:
        """The pixel coordinate of `value`."""
        scale = math.log if self.is_log else float
        origin = scale(self.min_value)
        fraction = (scale(value) - origin) / (scale(self.max_value) - origin)
        return round(self.start_pixel + fraction * (self.end_pixel - self.start_pixel), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The pixel coordinate and label of each tick."""
        return [(self(value), _format_tick(value)) for value in self.tick_values]


def create_axis(
    values: Iterable[float | None],
    start_pixel: float,
    end_pixel: float,
    is_log: bool = False,
    max_ticks: int = DEFAULT_MAX_TICKS,
) -> Axis:
    """An axis that covers `values`, ignoring None and, if `is_log`, nonpositive values.

    A linear axis extends to round numbers, which can add one tick to `max_ticks`.
    """
    plotted = [float(value) for value in values if value is not None and (value > 0 or not is_log)]
    min_value, max_value = min(plotted, default=1.0), max(plotted, default=1.0)
    if is_log:
        min_value, max_value = min_value / LOG_PADDING_FACTOR, max_value * LOG_PADDING_FACTOR
        ticks = _compute_log_ticks(min_value, max_value, max_ticks)
    else:
        ticks = _compute_linear_ticks(min_value, max_value, max_ticks)
        min_value, max_value = ticks[0], ticks[-1]
    return Axis(min_value, max_value, start_pixel, end_pixel, is_log, ticks)


def _compute_linear_ticks(min_value: float, max_value: float, max_ticks: int) -> list[float]:
    """Ticks that enclose the range, spaced by 1, 2 or 5 times a power of ten."""
    min_step = (max_value - min_value or abs(max_value) or 1) / (max_ticks - 1)
    power = 10 ** math.floor(math.log10(min_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= min_step)
    first_index = math.floor(min_value / step)
    last_index = max(math.ceil(max_value / step - 1e-9), first_index + 1)
    return [index * step for index in range(first_index, last_index + 1)]


def _compute_log_ticks(min_value: float, max_value: float, max_ticks: int) -> list[float]:
    """Ticks inside the range, at the coarsest subdivision of a decade that gives MIN_LOG_TICKS."""
    exponents = range(math.floor(math.log10(min_value)), math.ceil(math.log10(max_value)) + 1)
    ticks: list[float] = []
    for factors in ((1,), (1, 3), (1, 2, 5), range(1, 10)):
        candidates = (factor * 10.0**exponent for exponent in exponents for factor in factors)
        ticks = [value for value in candidates if min_value <= value <= max_value]
        if len(ticks) >= MIN_LOG_TICKS:
            break
    if not ticks:  # The range lies between two single-digit multiples of a power of ten.
        linear_ticks = _compute_linear_ticks(min_value, max_value, DEFAULT_MAX_TICKS)
        ticks = [value for value in linear_ticks if min_value <= value <= max_value]
    return ticks[:: math.ceil(len(ticks) / max_ticks) or 1]


def _format_tick(value: float) -> str:
    return f"{value:z,.10f}".rstrip("0").rstrip(".").replace("-", "−")
