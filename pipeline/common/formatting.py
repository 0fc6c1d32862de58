"""Text formats of numbers and lists, for reports and messages. None is formatted as a dash."""

from collections.abc import Callable, Iterable, Sequence

MISSING = "–"
MAX_EXAMPLES = 3


def format_number(value: float | None, digits: int = 0) -> str:
    return MISSING if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def format_percent(fraction: float | None, digits: int = 0) -> str:
    return MISSING if fraction is None else f"{format_number(100 * fraction, digits)}%"


def format_significant(value: float | None, digits: int = 3) -> str:
    if value is None:
        return MISSING
    exponent = int(f"{value:e}".partition("e")[2])
    return format_number(value, max(0, digits - 1 - exponent))


def format_count(count: int, noun: str, plural: str | None = None) -> str:
    return f"{format_number(count)} {noun if count == 1 else plural or noun + 's'}"


def format_bytes(byte_count: float) -> str:
    if byte_count >= 1e9:
        return f"{byte_count / 1e9:,.1f} GB"
    return f"{max(byte_count / 1e6, 1):.0f} MB"


def format_duration(seconds: float) -> str:
    if seconds < 90:
        return format_count(max(1, round(seconds)), "second")
    return (
        f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{round(seconds / 3600, 1):g} hours"
    )


def format_list(items: Iterable[object], conjunction: str = "and") -> str:
    *leading, last = [str(item) for item in items] or [""]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def format_examples(names: Sequence[str]) -> str:
    """The first MAX_EXAMPLES names, and a count of the rest."""
    omitted_count = len(names) - MAX_EXAMPLES
    suffix = f" and {omitted_count:,} more" if omitted_count > 0 else ""
    return ", ".join(names[:MAX_EXAMPLES]) + suffix


TEMPLATE_FILTERS: dict[str, Callable[..., str]] = {
    function.__name__: function
    for function in (format_number, format_percent, format_significant, format_count, format_list)
}
