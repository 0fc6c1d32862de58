"""Parse XML without its DTD: only the five predefined entities expand, and nothing is fetched."""

import re
from contextlib import suppress
lazy from xml.parsers import expat

from pygixml import ParseFlags, PygiXMLError, XMLDocument, parse_string

from ..common.errors import InvalidInputError
from .batches import Chunk

MAX_XML_DEPTH = 200
# WS_PCDATA preserves the space in "<i>a</i> <b>b</b>".
_PARSE_FLAGS = ParseFlags.DEFAULT | ParseFlags.WS_PCDATA
_PROLOG = rb"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*+"


def find_root_tag(name: str, head: bytes) -> str:
    if b"<!ENTITY" in head:
        raise InvalidInputError(f"{name} declares XML entities, which topicatlas never expands.")
    match = re.match(_PROLOG + rb"<([\w:.-]+)", head, re.DOTALL)
    if not match:
        raise InvalidInputError(f"{name} is truncated or malformed: its XML has no root element.")
    return match[1].decode()


def parse_xml(chunk: Chunk, prefix: str = "", suffix: str = "") -> XMLDocument:
    """Parse `prefix + chunk + suffix` inside <all>, so that concatenated documents are valid."""
    data = chunk.data
    if b"!DOCTYPE" in data or b"?xml" in data:
        data = re.sub(rb"(\xef\xbb\xbf)?<\?xml[^<>]*>|<!DOCTYPE[^<>]*>", b"", data)
    text = b"".join((f"<all>{prefix}".encode(), data, f"{suffix}</all>".encode())).decode()
    if b"\0" not in data:
        with suppress(PygiXMLError):
            return parse_string(text, _PARSE_FLAGS)
    line, cause = _locate_syntax_error(text.removesuffix("</all>"))
    raise InvalidInputError(f"{chunk.name}, line {chunk.first_line + line - 1}: {cause}.")


def _locate_syntax_error(text: str) -> tuple[int, str]:
    """The line number and cause of the error in `text`. pygixml reports neither; expat does."""
    try:
        expat.ParserCreate().Parse(text, False)
    except expat.ExpatError as error:
        return error.lineno, f"the XML is malformed ({expat.ErrorString(error.code)})"
    return text.rstrip().count("\n") + 1, "the XML is truncated. Download or save it again"
