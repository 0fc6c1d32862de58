"""Convert BibTeX values to the plain text and lists that the other containers have."""

import logging
import re
import unicodedata
from functools import cache

lazy from pylatexenc import latex2text

from .schema import Fields, Vendor
from .scopus import SCOPUS
from .text_blocks import split_lines
from .wos import LINE_ITEM_FIELDS, WEB_OF_SCIENCE

_VERBATIM_FIELDS = frozenset({"doi", "urls", "vendor_id", "pages"})
_ESCAPE = re.compile(r"\\(?=[&%$#_])")
_BRACE = re.compile(r"\\([{}])|[{}]")
_LATEX_MARKUP = re.compile(r"\\[^&%$#_{}]|\$[^$_^]*+[_^][^$]*+\$")
_UNESCAPED_SPECIAL = re.compile(r"(?<!\\)([%&#])")
_SUFFIX_BEFORE_GIVEN_NAME = re.compile(r"^(.+), ([JS]r\.?|[IV]+), (.+)")
_MAX_LATEX_CHARACTERS = 50_000  # The decoder takes quadratic time.
_AUTHOR_TOKEN = re.compile(r"[{}]| and ")
# Web of Science's spellings of characters that are special in LaTeX.
_WOS_REPLACEMENTS = {
    "``": '"',
    "{''}": '"',
    "`": "'",
    r"\textbackslash{}": "\\",
    r"\textasciicircum{}": "^",
}


def convert_fields(vendor: Vendor, fields: Fields) -> Fields:
    """`fields` without line wrapping, escapes and protective braces, and with `authors` split."""
    converted: Fields = {}
    for field, value in fields.items():
        if field == "authors":
            converted[field] = list(map(_move_suffix, _split_authors(" ".join(value.split()))))
        elif vendor is WEB_OF_SCIENCE:
            converted[field] = _convert_wos_value(field, value)
        elif field == ("index_keywords" if vendor is SCOPUS else "keywords") and ";" not in value:
            converted[field] = _decode_latex(" ".join(value.split())).replace(",", ";")
        elif vendor is SCOPUS and field == "references":
            converted[field] = _remove_escapes(value)
        else:
            text = " ".join(value.split())
            converted[field] = (
                _remove_escapes(text) if field in _VERBATIM_FIELDS else _decode_latex(text)
            )
    return converted


def _convert_wos_value(field: str, value: str) -> str | list[str]:
    if "{" in value or "\\" in value or "`" in value:
        for markup, character in _WOS_REPLACEMENTS.items():
            value = value.replace(markup, character)
        value = _remove_escapes(value)
    if field == "issue":  # Other containers mark a special issue in a separate field.
        return value.removesuffix("SI").removesuffix(", ")
    if field in LINE_ITEM_FIELDS:  # Each line has an added full stop.
        return [line.removesuffix(".") for line in split_lines(value)]
    return value.replace("\n   ", "; " if field in ("orcids", "researcher_ids") else " ")


def _split_authors(text: str) -> list[str]:
    """Split `text` at each "and" outside braces. A name in braces is an organization's."""
    if "{" not in text and "\\" not in text:
        names = text.replace("~", " ").replace("; ", " and ").split(" and ")
        return [name for name in names if name != "others"]
    names, start, depth = [], 0, 0
    for token in _AUTHOR_TOKEN.finditer(text):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if token[0] == " and " and depth <= 0:
            names.append(text[start : token.start()])
            start = token.end()
    names.append(text[start:])
    return [_decode_name(name) for name in names if name != "others"]


def _move_suffix(name: str) -> str:
    """BibTeX writes "Family, Jr., Given", and the other containers "Family, Given, Jr."."""
    return _SUFFIX_BEFORE_GIVEN_NAME.sub(r"\1, \3, \2", name) if name.count(",") == 2 else name


def _decode_name(name: str) -> str:
    decoded_name = _decode_latex(name)
    # The trailing comma makes the entire text the family name.
    is_organization = re.fullmatch(r"\{[^{},]*\}", name) is not None
    return f"{decoded_name}," if is_organization else decoded_name


def _remove_escapes(text: str) -> str:
    if "\\" in text:
        text = _ESCAPE.sub("", text)
    if "{" not in text:
        return text
    if "\\{" in text or "\\}" in text:
        return _BRACE.sub(r"\1", text)
    return text.replace("{", "").replace("}", "")


def _decode_latex(text: str) -> str:
    """`text` as Unicode. If it is not valid LaTeX, its commands remain as text."""
    has_markup = ("\\" in text or "$" in text) and _LATEX_MARKUP.search(text)
    if not has_markup or len(text) > _MAX_LATEX_CHARACTERS:
        return _remove_escapes(text)
    decoder = _create_latex_decoder()
    try:
        # Exports often leave these unescaped, and LaTeX would drop the text after a percent sign.
        plain_text = decoder.latex_to_text(_UNESCAPED_SPECIAL.sub(r"\\\1", text))
    except AttributeError, LookupError, RecursionError, TypeError, ValueError:
        return _remove_escapes(text)
    if "%s" in plain_text and "%s" not in text:  # The template of a command without arguments.
        return _remove_escapes(text)
    return unicodedata.normalize("NFC", " ".join(plain_text.split()))


@cache
def _create_latex_decoder() -> latex2text.LatexNodes2Text:
    logging.getLogger("pylatexenc").setLevel(logging.ERROR)  # It warns of each invalid command.
    context = latex2text.get_default_latex_context_db()
    # These would insert the current date, and any number of copies of another record's \title.
    macros = [latex2text.MacroTextSpec(name, "") for name in ("today", "maketitle")]
    context.add_context_category("ignored", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(context)
