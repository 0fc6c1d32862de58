"""The RIS container.

The rispy library is not used: it drops a truncated last record silently, and it loses the tags
that Web of Science writes without a line break, which include every accession number.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..batches import Chunk, ParsedRows
from ..streams import Member
from .reference_managers import RIS
from .schema import Record, Vendor
from .scopus import SCOPUS
from .text_blocks import (
    create_syntax_error,
    create_truncation_error,
    decode_chunk,
    group_by_format,
    split_lines,
)
from .wos import WEB_OF_SCIENCE

# Ovid and publishers' sites write a record number or a few lines about the source before TY.
SIGNATURE = re.compile(rb"(?:[^\r\n]{0,200}+[\r\n]++){0,10}?TY {1,2}- ")
_RECORD_END = re.compile(r"\nER {1,2}-.*")
_TAG = re.compile(r"\n([A-Z][A-Z\d]) {1,2}[-\N{EN DASH}](?: |$)", re.MULTILINE)
_WOS_MARKERS = ("AN  - WOS:", "AN  - ISI:", "N1  - Times Cited in ")
# Web of Science omits the line break before some tags, and Scopus before UR.
_UNBROKEN_TAG = re.compile(r"  - (?<=[^\n][A-Z][A-Z\d]  - )")
# Each untagged line after one of these tags is an item. After other tags, it is wrapped text.
_LINE_ITEM_TAGS = frozenset({"AU", "A1", "KW", "AD", "SN", "UR", "DB", "N1", "FU", "M3"})


def iter_chunks(member: Member) -> Iterator[Chunk]:
    for block, line in member.iter_blocks(b"\nER  -", b"\rER  -", b"\nER -"):
        yield Chunk(_parse_records, member.name, block, line)


def _parse_records(chunk: Chunk) -> list[ParsedRows]:
    # The added line break lets _TAG match in the first line.
    *record_texts, remainder = _RECORD_END.split("\n" + decode_chunk(chunk))
    records, line_offset = [], -1
    for text in record_texts:
        records.append(_parse_record(chunk, text, line_offset))
        line_offset += text.count("\n") + 1
    if match := re.search(r"\n(?:[A-Z][A-Z\d] {1,2}-|TY? *\Z)", remainder):
        line_offset += remainder.count("\n", 0, match.end())
        raise create_truncation_error(chunk, line_offset, "ER line")
    return group_by_format(records)


def _parse_record(chunk: Chunk, text: str, line_offset: int) -> tuple[Vendor, Record]:
    vendor = _detect_vendor(text)
    preamble, *parts = _TAG.split(text if vendor is RIS else _insert_line_breaks(text))
    tags = parts[::2]
    if tags.count("TY") != 1:
        line_offset += preamble.count("\n") + 1
        if "TY" in tags:
            raise create_truncation_error(chunk, line_offset, "ER line")
        raise create_syntax_error(chunk, line_offset, "the record does not have a TY line.")
    items_by_tag: dict[str, list[str]] = {}
    for tag, raw_value in zip(tags, parts[1::2], strict=True):
        if not (value := raw_value.strip()):
            continue
        if "\n" not in value:
            items_by_tag.setdefault(tag, []).append(value)
        elif tag in _LINE_ITEM_TAGS and not (tag == "N1" and vendor is SCOPUS):
            items_by_tag.setdefault(tag, []).extend(split_lines(value))
        else:
            items_by_tag.setdefault(tag, []).append(
                value if tag == "N1" else " ".join(value.split())
            )
    for tag in ("AB", "N2"):  # A structured abstract may repeat its tag for each section.
        if tag in items_by_tag:
            first_part, *other_parts = items_by_tag[tag]
            # EBSCO's last part is its copyright notice.
            sections = (part for part in other_parts if not part.startswith("Copyright of "))
            items_by_tag[tag] = [" ".join([first_part, *sections])]
    return vendor, vendor.build_record(vendor.select_fields("ris", items_by_tag))


def _insert_line_breaks(text: str) -> str:
    offsets = [0, *(match.start() - 2 for match in _UNBROKEN_TAG.finditer(text)), len(text)]
    return "\n".join([text[start:end] for start, end in pairwise(offsets)])


def _detect_vendor(text: str) -> Vendor:
    """Records are classified singly, because a reference manager's file mixes databases."""
    if "\nDB  - Scopus" in text or "scopus.com/inward/record" in text:
        return SCOPUS
    return WEB_OF_SCIENCE if any(marker in text for marker in _WOS_MARKERS) else RIS
