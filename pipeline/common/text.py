"""Prepare text for SVG and other XML."""

import re
import textwrap

INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
MIN_CHARACTER_WIDTH = 0.32


def estimate_text_width(text: str) -> float:
    """A slight overestimate of the width of `text` in Arial, in ems."""
    return sum(
        MIN_CHARACTER_WIDTH if character in " ,.'-fijlrtI" else
        1.0 if character in "mwMW…" or ord(character) > 0x2E7F else
        0.75 if character.isupper() or character == "&" else 0.57
        for character in text
    )  # fmt: skip


def wrap_text(text: str, max_width: float, max_lines: int) -> list[str]:
    """Lines of at most `max_width` ems. Text beyond `max_lines` is replaced by an ellipsis."""
    remainder = " ".join(text.split())
    lines: list[str] = []
    while remainder and len(lines) < max_lines:
        is_truncated = len(lines) == max_lines - 1 and estimate_text_width(remainder) > max_width
        suffix = "…" if is_truncated else ""
        length = min(len(remainder), int(max_width / MIN_CHARACTER_WIDTH))
        while length > 1 and estimate_text_width(remainder[:length] + suffix) > max_width:
            length -= 1
        line = textwrap.wrap(remainder, length)[0]
        lines.append(line + suffix)
        remainder = remainder.removeprefix(line).lstrip()
    return lines
