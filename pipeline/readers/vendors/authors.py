"""Parse personal names into authorships, and format them as PubMed does: "Family Initials"."""

import re
import unicodedata
from collections.abc import Iterable

from .schema import Record

_SUFFIX = re.compile(r",? (?:[JS]r|II|III|IV|2nd|3rd)\b\.?(?=,|$| [A-Z]\.)")
_HAS_SUFFIX = re.compile("[JS]r|I[IV]|[23]").search
_GIVEN_NAME_PART = re.compile(r"[^\W\d_][\w'\N{RIGHT SINGLE QUOTATION MARK}]*")
# "Doe J.K.", "Ma Ch.-L." or "Doe JK".
_TRAILING_INITIALS = re.compile(
    r"(.+?) ((?:[ \N{HYPHEN}-]?[^\W\d_a-z][a-z]?\.|[\N{HYPHEN}-][a-z]\.){1,10}[A-Z]?|[A-Z]{1,3})"
)
_PARTICLES = frozenset(
    "da das de del della den der di do dos du el la le ten ter van von".split()  # noqa: SIM905
)
_ORGANIZATION = re.compile(
    r"\b(?:Group|Consortium|Collaborat\w+|Committee|Team|Network|Investigators|Association|Society"
    r"|Organi[sz]ation|Institute|University|Council)\b"
)
_PLACEHOLDER_PREFIXES = ("[Anonymous]", "{[}Anonymous]", "Anonymous", "[No author", "[No Author")


def parse_names(names: Iterable[str], *, is_given_name_first: bool = False) -> list[Record]:
    """One authorship per name. `is_given_name_first` applies to names without a comma."""
    return [
        _parse_name(name, is_given_name_first)
        for name in names
        if not name.startswith(_PLACEHOLDER_PREFIXES)
    ]


def create_author_columns(authorships: list[Record]) -> Record:
    return {"authors": list(map(format_author, authorships)), "authorships": authorships}


def format_author(authorship: Record) -> str:
    family_name, given_name = authorship["family_name"], authorship.get("given_name")
    if not given_name:
        return family_name
    if given_name.istitle() and given_name.isalpha():
        return f"{family_name} {given_name[0]}"
    initials = [
        part if len(part) <= 3 and part.isupper() else part[0].upper()
        for part in _GIVEN_NAME_PART.findall(given_name)
        if part not in _PARTICLES
    ]
    return f"{family_name} {''.join(initials)}".rstrip()


def _parse_name(name: str, is_given_name_first: bool) -> Record:
    name = unicodedata.normalize("NFC", name)  # A combining accent would end a word.
    if _HAS_SUFFIX(name):
        stripped_name = _SUFFIX.sub("", name)
        # In "Ivanov, II" and "Ivanov IV", the numeral is a pair of initials.
        name = stripped_name if " " in stripped_name else name
    family_name, comma, given_name = name.partition(",")
    if not comma:
        family_name, given_name = _split_without_comma(name, is_given_name_first)
    given_name = given_name.strip(" ,")
    if given_name and family_name.isupper():  # Older records are in upper case.
        family_name = re.sub(r"\bMc[a-z]", _capitalize_last_letter, family_name.title())
    return {"family_name": family_name.strip(), "given_name": given_name or None}


def _split_without_comma(name: str, is_given_name_first: bool) -> tuple[str, str]:
    if match := _TRAILING_INITIALS.fullmatch(name):
        return match[1], match[2]
    words = name.split()
    if not is_given_name_first or len(words) < 2 or _ORGANIZATION.search(name):
        return name, ""
    index = len(words) - 1
    while index > 1 and words[index - 1].lower() in _PARTICLES:
        index -= 1
    return " ".join(words[index:]), " ".join(words[:index])


def _capitalize_last_letter(match: re.Match[str]) -> str:
    return match[0][:-1] + match[0][-1].upper()
