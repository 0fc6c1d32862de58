"""Transcode a stream of UTF-8, UTF-16 or Windows-1252 text to UTF-8."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

lazy import charset_normalizer

from ..common.errors import InvalidInputError

ENCODING_HINT = "If it is a table, save it as CSV UTF-8."
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_READ_BYTES = 262_144
# The sample starts at the first non-ASCII byte. It ends with the data or with an aligned pair of
# ASCII bytes, which is a character boundary in every one of _ENCODINGS.
_SAMPLE_PATTERN = re.compile(
    rb"[\x80-\xff](?:.(?:..){8000}(?:..)*?[\0-\x7f]{2}|.*)", flags=re.DOTALL
)
_CONTEXT_BYTES = 256  # ASCII text that is included before the sample.
# The library's default of 0.2 rejects valid tables that are dense in digits and punctuation.
_MAX_MESS_RATIO = 1.5


class BlockStream(io.RawIOBase):
    """A readable stream of the concatenated `blocks`."""

    def __init__(self, blocks: Iterator[bytes]):
        self.blocks, self.pending = filter(None, blocks), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.pending = self.pending or memoryview(next(self.blocks, b""))
        byte_count = min(len(buffer), len(self.pending))
        buffer[:byte_count] = self.pending[:byte_count]
        self.pending = self.pending[byte_count:]
        return byte_count


def open_as_utf8(name: str, stream: IO[bytes]) -> io.BufferedReader:
    """The text of `stream` as UTF-8, without a byte order mark. `name` is for error messages."""
    return io.BufferedReader(BlockStream(_iter_utf8_blocks(name, stream)), _READ_BYTES)


def _iter_utf8_blocks(name: str, stream: IO[bytes]) -> Iterator[bytes]:
    blocks = iter(partial(stream.read, _READ_BYTES), b"")
    for block in blocks:
        # ASCII is valid UTF-8 and Windows-1252, so it does not determine the encoding.
        if block.isascii():
            yield block
            continue
        block += next(blocks, b"")
        encoding = _detect_encoding(name, block)
        if encoding == "utf_8":
            yield from chain([block.removeprefix(codecs.BOM_UTF8)], blocks)
        else:
            yield from map(str.encode, codecs.iterdecode(chain([block], blocks), encoding))


def _detect_encoding(name: str, block: bytes) -> str:
    start, end = next(_SAMPLE_PATTERN.finditer(block)).span()
    matches = charset_normalizer.from_bytes(
        block[max(start - _CONTEXT_BYTES, 0) : end],
        steps=1,
        chunk_size=2048,
        threshold=_MAX_MESS_RATIO,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    if not matches:
        raise InvalidInputError(
            f"{name} is not UTF-8, UTF-16 or Windows-1252 text. {ENCODING_HINT}"
        )
    # Most UTF-8 text is also valid Windows-1252, and the library's ranking can prefer that.
    return max(matches, key=lambda match: match.multi_byte_usage).encoding
