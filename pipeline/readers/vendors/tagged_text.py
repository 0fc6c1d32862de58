"""Web of Science's tagged plain text (.txt, .ciw)."""

import re
from collections.abc import Iterator

from ...common.errors import InvalidInputError
from ..batches import Chunk, ParsedRows
from ..streams import Member
from .schema import Record
from .text_blocks import create_syntax_error, create_truncation_error, decode_chunk, split_lines
from .wos import LINE_ITEM_FIELDS, WEB_OF_SCIENCE

SIGNATURE = re.compile(rb"FN [^\r\n]*[\r\n]+(?:VR|PT) |PT [A-Z]\w* *[\r\n]+[A-Z]\w ")
_RECORD_END = re.compile(r"\nER *(?:\n|\Z)")
_FILE_MARKERS = re.compile(r"(?:\s|EF(?![^\sF])|(?:FN|VR) .*)*+")
# Matches before each line that is not indented. The tag is empty if the line has none.
_TAG = re.compile(r"\n(?=\S)([A-Z][A-Z\d](?= |$)|)", re.MULTILINE)


def iter_chunks(member: Member) -> Iterator[Chunk]:
    block, line = b"", 1
    for block, line in member.iter_blocks(
        b"\nER\n", b"\nER\r\n", b"\rER\r", b"\nER \n", b"\nER \r\n"
    ):
        yield Chunk(_parse_tagged_text, member.name, block, line)
    # Without this check, a file that is truncated between two records would load.
    has_header = re.match(rb"\s*FN (?:Clarivate|Thomson|ISI)", member.head)
    if has_header and block.rstrip().endswith(b"ER"):
        last_line = line + block.rstrip().count(b"\n")
        raise InvalidInputError(
            f"{member.name}, line {last_line}: the export is truncated, because its last line is "
            "not EF. Export the records again, or append that line if you shortened the file."
        )


def _parse_tagged_text(chunk: Chunk) -> list[ParsedRows]:
    *record_texts, remainder = _RECORD_END.split(decode_chunk(chunk))
    records, line_offset = [], 0
    for text in record_texts:
        records.append(_parse_tagged_record(chunk, text, line_offset))
        line_offset += text.count("\n") + 2
    if (start := _skip_file_markers(remainder)) < len(remainder):
        raise create_truncation_error(
            chunk, line_offset + remainder.count("\n", 0, start), "ER line"
        )
    return [ParsedRows("records", WEB_OF_SCIENCE.format, records)]


def _skip_file_markers(text: str) -> int:
    """The offset after the blank, FN, VR and EF lines at the start of `text`."""
    match = _FILE_MARKERS.match(text)
    return match.end() if match else 0


def _parse_tagged_record(chunk: Chunk, text: str, line_offset: int) -> Record:
    start = _skip_file_markers(text)
    _, *parts = _TAG.split("\n" + text[start:])
    tags, values = parts[::2], parts[1::2]
    values_by_tag = dict(zip(tags, values, strict=True))
    if "" in values_by_tag or len(values_by_tag) < len(tags):
        line_offset += text.count("\n", 0, start)
        values_by_tag = _merge_repeated_tags(chunk, tags, values, line_offset)
    fields = WEB_OF_SCIENCE.select_fields("tag", values_by_tag)
    for field, value in fields.items():
        if field in LINE_ITEM_FIELDS:
            fields[field] = split_lines(value)
        else:
            fields[field] = " ".join(split_lines(value)) if "\n" in value else value.strip()
    return WEB_OF_SCIENCE.build_record(fields)


def _merge_repeated_tags(
    chunk: Chunk, tags: list[str], values: list[str], line_offset: int
) -> dict[str, str]:
    """Join the values of each tag. Reject an untagged line, and two records without ER between."""
    values_by_tag: dict[str, str] = {}
    current_offset = line_offset
    for tag, value in zip(tags, values, strict=True):
        if not tag:
            raise create_syntax_error(
                chunk,
                current_offset,
                f"{value.partition('\n')[0][:40]!r} is neither a Web of Science field nor an "
                "indented continuation.",
            )
        if tag in ("PT", "TI", "UT") and tag in values_by_tag:
            raise create_truncation_error(chunk, line_offset, "ER line")
        values_by_tag[tag] = f"{values_by_tag.get(tag, '')}\n{value}"
        current_offset += value.count("\n") + 1
    return values_by_tag
