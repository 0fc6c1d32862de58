"""Split Scopus's list of cited references."""

import re
from itertools import islice

from .text_blocks import split_lines

_INITIALS = r"(?:[ -]?[^\W\d_a-z](?:[a-z]?\.|-[a-z]\.?)?){1,5}"
_AUTHOR = rf"[^\d,;:()]{{1,40}}? {_INITIALS}(?:,? (?:[JS]r|I[IV]I?)\.?)?"
_ONLY_AUTHOR = re.compile(_AUTHOR)
_SEMICOLON_BETWEEN_AUTHORS = re.compile(rf"; (?<=[.A-Z]; ){_AUTHOR}[,;]")
_COMMA_BETWEEN_AUTHORS = re.compile(rf", (?<=[.A-Z], ){_AUTHOR},")


def split_references(text: str) -> list[str]:
    """The references in `text`, with commas between the authors of each."""
    if "\n" in text:
        text = "; ".join([line.removesuffix(";") for line in split_lines(text)])
    items = text.split("; ") if text else []
    if not _has_semicolons_between_authors(text):
        return items
    references, authors = [], ""
    for item in items[:-1]:
        if _ONLY_AUTHOR.fullmatch(item):
            authors += f"{item}, "
        else:
            references.append(authors + item)
            authors = ""
    return [*references, authors + items[-1]]


def _has_semicolons_between_authors(text: str) -> bool:
    """Whether `text` is in the style of 2026: "Doe J.; Roe K., Title, (2020); ...".

    The more frequent separator decides, since in other styles a reference may be only a name.
    """
    semicolon_count = len(_SEMICOLON_BETWEEN_AUTHORS.findall(text))
    commas = _COMMA_BETWEEN_AUTHORS.finditer(text)
    return sum(1 for _ in islice(commas, semicolon_count)) < semicolon_count
