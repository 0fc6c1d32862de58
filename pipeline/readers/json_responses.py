"""JSON and JSON Lines: extract the items, and detect each item's service from its keys."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Raw, convert
from msgspec.json import decode

from ..common.errors import InvalidInputError
from . import elink, funders, icite, openalex
from .batches import Chunk, ParsedRows
from .streams import MAX_RECORD_BYTES, MEGABYTE, Member, create_size_error

# The keys under which the services' responses contain their items.
_ENVELOPE_KEYS = ("results", "data", "response", "award", "publication", "linksets")
_ERROR_KEYS = ("error", "ERROR", "serviceNotification")


def iter_chunks(member: Member) -> Iterator[Chunk]:
    first_line = member.stream.readline(MAX_RECORD_BYTES)
    if _is_valid_json(first_line):
        yield Chunk(_parse_json_lines, member.name, first_line)
        for block, line in member.iter_blocks(b"\n"):
            yield Chunk(_parse_json_lines, member.name, block, line + 1)
    else:
        yield Chunk(_parse_json_document, member.name, first_line + member.read_all())


def create_service_error(location: str, error_message: object) -> InvalidInputError:
    summary = " ".join(str(error_message).split())[:200]
    return InvalidInputError(f"{location} contains a service's error, not data: {summary}")


def create_esearch_error(location: str) -> InvalidInputError:
    return InvalidInputError(
        f"{location} is a response from PubMed's search, which lists ids but no records. "
        "Pass the query to `fetch` or to `run-all --query`."
    )


def _is_valid_json(text: bytes) -> bool:
    try:
        decode(text, type=Raw)
    except msgspec.DecodeError, RecursionError:
        return False
    return True


def _parse_json_lines(chunk: Chunk) -> list[ParsedRows]:
    lines = enumerate(chunk.data.split(b"\n"), chunk.first_line)
    return _parse_documents(
        [(f"{chunk.name}, line {number}", line) for number, line in lines if line.strip()]
    )


def _parse_json_document(chunk: Chunk) -> list[ParsedRows]:
    return _parse_documents([(chunk.name, chunk.data)])


def _parse_documents(documents: list[tuple[str, bytes]]) -> list[ParsedRows]:
    """Parse JSON texts, each paired with its location for error messages."""
    parsed_rows = []
    for location, text in documents:
        try:
            for value in _decode_incrementally(location, text):
                parsed_rows += [
                    _parse_item(location, item) for item in _iter_items(location, value)
                ]
        except msgspec.ValidationError as error:
            raise InvalidInputError(
                f"{location} has a record with an unexpected structure: {error}."
            ) from error
        except msgspec.DecodeError as error:
            raise InvalidInputError(f"{location} is truncated or malformed: {error}.") from error
        except RecursionError as error:
            raise InvalidInputError(f"{location}: the JSON is nested too deeply.") from error
    return parsed_rows or [ParsedRows("records", "empty reply", []) for _ in documents]


def _decode_incrementally(location: str, text: bytes | Raw) -> Iterator[Any]:
    """Decode an array or envelope larger than 1 MB one item at a time, to bound memory."""
    children = decode(text, type=list[Raw] | dict[str, Raw]) if len(text) > MEGABYTE else {}
    if isinstance(children, list):
        for child in children:
            yield from _decode_incrementally(location, child)
    elif envelope_key := _find_envelope_key(children):
        errors = {key: decode(children[key]) for key in _ERROR_KEYS if key in children}
        _reject_error_response(location, errors)
        yield from _decode_incrementally(location, children[envelope_key])
    elif len(text) > MAX_RECORD_BYTES:
        raise create_size_error(location, "a record", MAX_RECORD_BYTES)
    else:
        yield decode(text)


def _iter_items(location: str, value: Any) -> Iterator[dict[str, Any]]:
    """Yield the objects in `value`, flattening arrays and envelopes."""
    if isinstance(value, list):
        for element in value:
            yield from _iter_items(location, element)
        return
    if not isinstance(value, dict):
        raise InvalidInputError(f"{location} has {str(value)[:40]!r} where a record is expected.")
    _reject_error_response(location, value)
    if "esearchresult" in value:
        raise create_esearch_error(location)
    if envelope_key := _find_envelope_key(value):
        yield from _iter_items(location, value[envelope_key] or [])
    elif value.keys() != {"metadata"}:  # NSF omits an empty list of awards.
        yield value


def _find_envelope_key(response: dict[str, Any]) -> str | None:
    return next((key for key in _ENVELOPE_KEYS if key in response), None)


def _reject_error_response(location: str, response: dict[str, Any]) -> None:
    if error_message := next(filter(None, map(response.get, _ERROR_KEYS)), None):
        raise create_service_error(location, error_message)


def _parse_item(location: str, item: dict[str, Any]) -> ParsedRows:
    if "openalex.org/W" in str(item.get("id")):
        return ParsedRows("records", "OpenAlex works", [openalex.parse_work(item)])
    if "coreproject" in item:
        return ParsedRows("grant_links", "RePORTER links", funders.parse_reporter_links(item))
    if "pmid" in item:
        return ParsedRows("records", "iCite", [icite.parse_record(item)])
    if "dbfrom" in item or "linksetdbs" in item:
        scores = elink.iter_scores(location, [convert(item, elink.LinkSet)])
        return ParsedRows("scores", "ELink scores", list(scores))
    if "links" in item and item.keys() & {"doi", "pubMedId", "journalTitle"}:
        return ParsedRows("grant_links", "Gateway to Research", funders.parse_gateway_links(item))
    if "id" in item and (item.keys() & funders.NSF_AWARD_KEYS or len(item) == 1):
        return ParsedRows("grant_links", "NSF awards", funders.parse_nsf_links(item))
    raise InvalidInputError(
        f"{location} is JSON with the keys {', '.join(list(item)[:6]) or '(none)'}, which match "
        "none of OpenAlex, iCite, ELink, RePORTER, NSF or Gateway to Research."
    )
