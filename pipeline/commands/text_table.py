"""Lay out rows as an aligned text table. Rich's tables take seconds for a thousand rows."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rich.cells import cell_len, chop_cells

COLUMN_GAP = "   "
MIN_COLUMN_WIDTH = 4
_CONTROL_CHARACTERS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def format_table(
    headings: Sequence[str], rows: Sequence[Sequence[object]], max_width: int
) -> Iterator[str]:
    """Yield the lines. Numbers are right-aligned, and the widest text columns are wrapped."""
    indices = range(len(headings))
    is_numeric = [
        all(isinstance(row[index], int | float | Decimal | None) for row in rows)
        for index in indices
    ]
    text_rows = [list(map(_format_value, row)) for row in (headings, *rows)]
    widths = [max(cell_len(row[index]) for row in text_rows) for index in indices]
    min_widths = [
        max([MIN_COLUMN_WIDTH, *(len(row[index]) for row in text_rows[1:] if is_numeric[index])])
        for index in indices
    ]
    widths = _limit_widths(widths, min_widths, max_width - len(COLUMN_GAP) * (len(widths) - 1))
    for row in text_rows:
        cells = list(map(_wrap_cell, row, widths, is_numeric, strict=True))
        height = max(map(len, cells))
        for lines, width in zip(cells, widths, strict=True):
            lines += [" " * width] * (height - len(lines))
        yield from (COLUMN_GAP.join(line).rstrip() for line in zip(*cells, strict=True))
        if row is text_rows[0]:
            yield "─" * len(COLUMN_GAP.join(" " * width for width in widths))


def _format_value(value: object) -> str:
    text = f"{value:.6g}" if isinstance(value, float) and abs(value) < 1e5 else str(value)
    return "" if value is None else text.translate(_CONTROL_CHARACTERS)


def _limit_widths(widths: list[int], min_widths: list[int], total_width: int) -> list[int]:
    """Apply the highest common limit that fits in `total_width`, or else the minimums."""
    for limit in range(max(total_width, 0), -1, -1):
        limited = [
            min(width, max(limit, min_width))
            for width, min_width in zip(widths, min_widths, strict=True)
        ]
        if sum(limited) <= total_width:
            break
    return limited


def _wrap_cell(text: str, width: int, is_right_aligned: bool) -> list[str]:
    """Lines that are exactly `width` terminal cells wide."""
    pad = str.rjust if is_right_aligned else str.ljust
    lines = [text]
    if len(text) > width:  # textwrap is ten times slower.
        lines = re.findall(rf"\S.{{0,{width - 1}}}(?!\S)|\S{{{width}}}", text)
    if cell_len(text) == len(text):
        return [pad(line, width) for line in lines]
    # A Chinese character, for example, is two cells wide.
    lines = [part for line in lines for part in chop_cells(line, width)]
    return [pad(line, width + len(line) - cell_len(line)) for line in lines]
