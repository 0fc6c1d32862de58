"""The BibTeX container.

The bibtexparser library is not used: it rejects Scopus entries that repeat a field or a key and
Web of Science entries with unbalanced braces, and it is several times slower.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from ..batches import Chunk, ParsedRows
from ..delimited import normalize_column_name
from ..streams import RATIO_EXEMPT_BYTES, Member
from .bibtex_values import convert_fields
from .reference_managers import BIBTEX
from .schema import Record, Vendor
from .scopus import SCOPUS
from .text_blocks import create_syntax_error, create_truncation_error, decode_chunk, group_by_format
from .wos import WEB_OF_SCIENCE

# Comments, or Scopus's export date, may precede the first entry.
SIGNATURE = re.compile(
    rb'(?>%[^\r\n]*+[\r\n]++|[^\r\n"@,\t]{0,200}+[\r\n]++){0,200}? *@ *[A-Za-z]\w*+\s*[{(]'
)
_ENTRY_START = re.compile(r"@ *+([A-Za-z][\w ]*+)\s*+([{(])")
# An "@" at the start of a line must start an entry. Elsewhere it may be part of a comment.
_NEXT_ENTRY = re.compile(r"%.*|@(?=[A-Za-z][\w ]*+\s*+[{(])|^@(?!(?i:comment)\b)", re.MULTILINE)
# No value may contain this, or one with an unbalanced brace or quote could consume entries.
_ENTRY_LINE = re.compile(r"\n@[A-Za-z]++ *+\{")
# An entry may have a key and no fields, or fields and no key. Scopus's keys contain spaces.
_KEY = re.compile(r"\s*+(?:[^,=\n{}]{0,500}+(?=\s*+\})|[^,\n=]{0,500}+\s*+,|[^,\n{]{0,500}+,)?")
_FIELD_NAME = re.compile(r"(?:[\s,]|%.*)*+(?:([^={}(),\n]++)=\s*|([})]))")
_SIMPLE_VALUE = re.compile(
    r'"((?:[^"\\{]++|\\.|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+)"|([^\s,#{}()"]+)', re.DOTALL
)
_BRACE = re.compile(r"[{}](?<!\\.)")
_CONCATENATION = re.compile(r"\s*#\s*")
# Databases write one field per line and may leave braces inside a value unbalanced.
_FIELD_END = re.compile(r"\}(?:,\n\s*[A-Za-z][\w\- ]*= ?\{|,?\s*\n\}\s*(?:@|\Z))")
_VALUE_FOLLOWER = re.compile(r"\s*+(?:#|,?\s*+(?:[})%]|\Z|[\w\- .:+]++=))")
_MAX_MACRO_RATIO = 10  # Characters that macros insert, per character of the file.
_normalize_field_name = cache(normalize_column_name)


def iter_chunks(member: Member) -> Iterator[Chunk]:
    """Yield blocks of complete entries. A file that defines macros is one block."""
    if re.search(rb"(?i)@string\s*[{(]", member.head):
        yield Chunk(_parse_entries, member.name, member.read_all())
        return
    prefix = b""
    for block, line in member.iter_blocks(b"\n@", b"\r@"):
        data = prefix + block
        prefix = b"@" if data.endswith((b"\n@", b"\r@")) else b""
        yield Chunk(_parse_entries, member.name, data.removesuffix(prefix), line)


def _parse_entries(chunk: Chunk) -> list[ParsedRows]:
    return group_by_format(list(_EntryParser(chunk).iter_records()))


class _EntryParser:
    def __init__(self, chunk: Chunk):
        self.chunk = chunk
        self.text = decode_chunk(chunk)
        self.offset = self.entry_offset = 0
        self.macros: dict[str, str] = {}
        self.macro_character_count = 0
        self.match_offsets: dict[re.Pattern[str], int] = {}

    def iter_records(self) -> Iterator[tuple[Vendor, Record]]:
        while match := _NEXT_ENTRY.search(self.text, self.offset):
            self.offset, self.entry_offset = match.end(), match.start()
            if match[0].startswith("%"):
                continue
            if not (start := _ENTRY_START.match(self.text, self.entry_offset)):
                raise self._create_syntax_error(self.entry_offset, "an entry, such as @book{key}")
            self.offset, entry_type = start.end(), start[1].rstrip().lower()
            if entry_type == "string":
                self.macros |= self._read_fields()
            elif entry_type in ("comment", "preamble"):
                self.offset = self._group_ends.get(self.offset, self.offset)
            else:
                key = _KEY.match(self.text, self.offset)
                self.offset = key.end() if key else self.offset
                values = self._read_fields() | {"@": entry_type}
                vendor = _detect_vendor(values)
                fields = convert_fields(vendor, vendor.select_fields("bibtex", values))
                yield vendor, vendor.build_record(fields)

    def _read_fields(self) -> dict[str, str]:
        """Read to the end of the entry. A repeated `funding_details` accumulates."""
        values: dict[str, str] = {}
        funding_details: list[str] = []
        entry_limit = self._find_next_match(_ENTRY_LINE, self.offset)
        while match := _FIELD_NAME.match(self.text, self.offset, entry_limit):
            self.offset = match.end()
            if match[2]:
                return values | {"funding_details": "; ".join(funding_details)}
            name, value = _normalize_field_name(match[1]), self._read_value()
            while self.text[self.offset : self.offset + 1] != "," and (
                operator := _CONCATENATION.match(self.text, self.offset)
            ):
                self.offset = operator.end()
                value += self._read_value()
            if name == "funding_details":
                funding_details.append(value)
            else:
                values.setdefault(name, value)
        raise self._create_truncation_error() if self.offset > entry_limit else self._create_error()

    def _read_value(self) -> str:
        start = self.offset + 1
        if self.text.startswith("{", self.offset):
            end = self._find_value_end(start)
            self.offset = end
            return self.text[start : end - 1]
        if not (match := _SIMPLE_VALUE.match(self.text, self.offset)):
            raise self._create_error()
        self.offset = match.end()
        return match[1] if match[2] is None else self._expand_macro(match[2])

    def _expand_macro(self, name: str) -> str:
        value = self.macros.get(_normalize_field_name(name), name)
        self.macro_character_count += len(value)
        if self.macro_character_count > RATIO_EXEMPT_BYTES + _MAX_MACRO_RATIO * len(self.text):
            raise create_syntax_error(
                self.chunk,
                self.text.count("\n", 0, self.offset),
                f"@string macros exceed the limit of {_MAX_MACRO_RATIO} times the file's size.",
            )
        return value

    def _find_value_end(self, start: int) -> int:
        """The offset after the brace that ends the value at `start`."""
        text = self.text
        end = text.find("}", start) + 1
        if text.startswith(",\n", end) and text.find("{", start, end) < 0 and text[end - 2] != "\\":
            return end
        end = self._group_ends.get(start, 0)
        field_end = self._find_next_match(_FIELD_END, start) + 1
        if 0 < end <= field_end and _VALUE_FOLLOWER.match(text, end):
            return end
        if field_end <= self._find_next_match(_ENTRY_LINE, start):
            return field_end
        if not end:
            raise self._create_truncation_error()
        return end

    def _find_next_match(self, pattern: re.Pattern[str], start: int) -> int:
        """The offset of the next match, or the text's length. `start` must not decrease."""
        if self.match_offsets.get(pattern, -1) < start:
            match = pattern.search(self.text, start)
            self.match_offsets[pattern] = match.start() if match else len(self.text)
        return self.match_offsets[pattern]

    @cached_property
    def _group_ends(self) -> dict[int, int]:
        """The offset after each closing brace, by the offset after its opening brace."""
        ends, starts = {}, []
        for match in _BRACE.finditer(self.text):
            if match[0] == "{":
                starts.append(match.end())
            elif starts:
                ends[starts.pop()] = match.end()
        return ends

    def _create_truncation_error(self) -> Exception:
        line_offset = self.text.count("\n", 0, self.entry_offset)
        return create_truncation_error(self.chunk, line_offset, "closing brace")

    def _create_error(self) -> Exception:
        remainder = self.text[self.offset :].lstrip(", \t\n")
        if remainder.startswith("@") or "}" not in remainder:
            return self._create_truncation_error()
        offset = len(self.text) - len(remainder)
        return self._create_syntax_error(offset, "a field, such as year = {2020}")

    def _create_syntax_error(self, offset: int, expected: str) -> Exception:
        excerpt = self.text[offset : offset + 40].partition("\n")[0]
        line_offset = self.text.count("\n", 0, offset)
        return create_syntax_error(self.chunk, line_offset, f"{excerpt!r} is not {expected}.")


def _detect_vendor(values: dict[str, str]) -> Vendor:
    if "unique_id" in values and re.match(r"\{?[A-Z]+:", values["unique_id"]):
        return WEB_OF_SCIENCE
    is_scopus = values.get("source") == "Scopus" or "scopus.com/inward" in values.get("url", "")
    return SCOPUS if is_scopus else BIBTEX
