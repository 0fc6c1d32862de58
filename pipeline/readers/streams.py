"""Open an uncompressed, gzip or zip file as byte streams, within limits on size and nesting."""

import csv
import io
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from isal import igzip, isal_zlib

from ..common.errors import InvalidInputError
from ..common.formatting import format_bytes
from .decoding import ENCODING_HINT, BlockStream, open_as_utf8

# Takes the name of an archive's member and a function that opens it. Returns whether to read it.
type MemberFilter = Callable[[str, Callable[[], Iterator[Member]]], bool]

MEGABYTE = 1_000_000
MAX_RECORD_BYTES = 32 * MEGABYTE
MAX_BUFFERED_BYTES = 500 * MEGABYTE  # For input that cannot be streamed, such as a workbook.
MAX_COMPRESSION_RATIO = 200
RATIO_EXEMPT_BYTES = 10 * MEGABYTE  # Decompressed bytes that do not count towards the ratio.
MAX_ARCHIVE_DEPTH = 3
BLOCK_BYTES = 250_000  # XML blocks that fit in the CPU cache parse in a third less time.
_MAX_READ_BYTES = 4 * MEGABYTE
_HEAD_BYTES = 65_536
# These compressed bytes are checked against the ratio before any is parsed, which is much slower.
_READ_AHEAD_BYTES = MEGABYTE
PARQUET_SIGNATURE = b"PAR1"
_GZIP_SIGNATURE = b"\x1f\x8b"
_ZIP_SIGNATURE = b"PK\x03\x04"
_EMPTY_ZIP_SIGNATURE = b"PK\x05\x06"
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"


@dataclass
class Member:
    """An uncompressed file, or the decompressed content of one member of an archive.

    Text is transcoded to UTF-8.
    """

    name: str
    stream: io.BufferedReader
    head: bytes  # The first bytes of `stream`, which have not been consumed.
    is_only_member: bool = True
    skipped_sheets: list[str] = field(default_factory=list)  # Set when a workbook is opened.

    def read_all(self) -> bytes:
        data = self.stream.read(MAX_BUFFERED_BYTES + 1)
        if len(data) > MAX_BUFFERED_BYTES:
            raise create_size_error(self.name, "the file", MAX_BUFFERED_BYTES)
        return data

    def open_seekable(self) -> IO[bytes]:
        return self.stream if self.stream.seekable() else io.BytesIO(self.read_all())

    def iter_blocks(
        self, *terminators: bytes, block_bytes: int = BLOCK_BYTES
    ) -> Iterator[tuple[bytes, int]]:
        """Yield blocks that end with one of `terminators`, each with its first line number."""
        remainder, line = b"", 1
        while True:
            read_size = min(max(block_bytes, len(remainder)), _MAX_READ_BYTES)
            new_data = self.stream.read(read_size)
            if not new_data:
                break
            if len(remainder) > MAX_RECORD_BYTES:
                subject = f"a record at or after line {line}"
                raise create_size_error(self.name, subject, MAX_RECORD_BYTES)
            data = remainder + new_data
            is_last_read = len(new_data) < read_size
            end = len(data) if is_last_read else _find_block_end(data, terminators)
            if end:
                yield data[:end], line
                line += data.count(b"\n", 0, end)
            remainder = data[end:]
        if remainder:
            yield remainder, line


@dataclass
class _DecompressionLimit:
    """Proportional to the compressed bytes read so far, so that a zip bomb is rejected early."""

    file: IO[bytes]
    compressed_bytes: int = 0
    decompressed_bytes: int = 0

    def record_bytes(self, name: str, byte_count: int) -> None:
        self.compressed_bytes = max(self.compressed_bytes, self.file.tell())
        self.decompressed_bytes += byte_count
        check_compression_ratio(name, self.decompressed_bytes, self.compressed_bytes)


def check_compression_ratio(name: str, decompressed_bytes: int, compressed_bytes: int) -> None:
    if decompressed_bytes > RATIO_EXEMPT_BYTES + MAX_COMPRESSION_RATIO * compressed_bytes:
        raise InvalidInputError(
            f"{name} decompresses to more than the limit of {MAX_COMPRESSION_RATIO} times its "
            "size. If you trust the file, save it as uncompressed text before loading."
        )


def create_size_error(name: str, subject: str, max_bytes: int) -> InvalidInputError:
    return InvalidInputError(
        f"{name}: {subject} is larger than the limit of {format_bytes(max_bytes)}."
    )


@contextmanager
def translate_read_errors(name: str) -> Iterator[None]:
    """Convert decoding and decompression errors to an InvalidInputError for the file `name`."""
    try:
        yield
    except UnicodeDecodeError as error:
        context = error.object[max(error.start - 30, 0) : error.start].decode("utf-8", "replace")
        raise InvalidInputError(
            f"{name} has invalid bytes or changes its encoding after {context!r}. {ENCODING_HINT}"
        ) from error
    except EOFError as error:
        raise InvalidInputError(f"{name} is truncated: its compressed data ends early.") from error
    except (  # type: ignore[misc]  # isal's stubs declare IsalError as a value.
        igzip.BadGzipFile,
        isal_zlib.IsalError,
        zipfile.BadZipFile,
        zlib.error,
        csv.Error,
    ) as error:
        raise InvalidInputError(f"{name} is corrupt or truncated: {error}.") from error


def iter_members(path: Path, is_selected: MemberFilter = lambda *_: True) -> Iterator[Member]:
    with path.open("rb", buffering=_HEAD_BYTES) as stream:
        yield from _decompress_stream(
            str(path), stream, _DecompressionLimit(stream), is_selected, 0
        )


def is_workbook(head: bytes) -> bool:
    """Whether a member is a workbook. These are the only zip files that are not extracted."""
    return head.startswith((_ZIP_SIGNATURE, _XLS_SIGNATURE))


def _find_block_end(data: bytes, terminators: tuple[bytes, ...]) -> int:
    """The offset after the last occurrence of the first of `terminators` in `data`, or 0."""
    for terminator in terminators:
        if (offset := data.rfind(terminator)) >= 0:
            return offset + len(terminator)
    return 0


def _decompress_stream(
    name: str, stream: Any, limit: _DecompressionLimit, is_selected: MemberFilter, depth: int
) -> Iterator[Member]:
    if depth > MAX_ARCHIVE_DEPTH:
        raise InvalidInputError(
            f"{name}: archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}."
        )
    with translate_read_errors(name):
        head = stream.peek(_HEAD_BYTES)
        if head.startswith(_GZIP_SIGNATURE):
            content = _limit_stream(name, igzip.GzipFile(fileobj=stream), limit)
            yield from _decompress_stream(name, content, limit, is_selected, depth + 1)
        elif head.startswith((_ZIP_SIGNATURE, _EMPTY_ZIP_SIGNATURE)):
            yield from _iter_zip_members(Member(name, stream, head), limit, is_selected, depth)
        elif head.startswith((PARQUET_SIGNATURE, _XLS_SIGNATURE)):
            yield Member(name, stream, head)
        else:
            text_stream = open_as_utf8(name, stream)
            yield Member(name, text_stream, text_stream.peek(_HEAD_BYTES)[:_HEAD_BYTES])


def _iter_zip_members(
    parent: Member, limit: _DecompressionLimit, is_selected: MemberFilter, depth: int
) -> Iterator[Member]:
    file: Any = parent.open_seekable()
    try:
        archive = zipfile.ZipFile(file)
    except (NotImplementedError, ValueError, OSError) as error:
        raise zipfile.BadZipFile(error) from error
    names = set(archive.namelist())
    if names & {"xl/workbook.xml", "xl/workbook.bin"} or names >= {"mimetype", "content.xml"}:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_BUFFERED_BYTES:
            raise create_size_error(parent.name, "the decompressed workbook", MAX_BUFFERED_BYTES)
        file.seek(0)
        yield Member(parent.name, file, parent.head)
        return

    def open_members(name: str) -> Iterator[Member]:
        member_path = f"{parent.name}/{name}"
        try:
            stream = archive.open(name)
        except (RuntimeError, ValueError, OSError) as error:
            raise InvalidInputError(
                f"{member_path} cannot be extracted: {error}. Extract it before loading."
            ) from error
        content = _limit_stream(member_path, stream, limit)
        yield from _decompress_stream(member_path, content, limit, is_selected, depth + 1)

    data_names = [
        name
        for name in sorted(names)
        if not name.endswith("/") and is_selected(name, partial(open_members, name))
    ]
    if not data_names:
        raise InvalidInputError(f"{parent.name} contains no data files.")
    for name in data_names:
        for member in open_members(name):
            member.is_only_member &= len(data_names) == 1
            yield member


def _limit_stream(name: str, stream: Any, limit: _DecompressionLimit) -> io.BufferedReader:
    def iter_blocks() -> Iterator[bytes]:
        pending: deque[bytes] = deque()
        while block := stream.read(BLOCK_BYTES):
            limit.record_bytes(name, len(block))
            pending.append(block)
            while pending and limit.compressed_bytes >= _READ_AHEAD_BYTES:
                yield pending.popleft()
        yield from pending

    return io.BufferedReader(BlockStream(iter_blocks()), _HEAD_BYTES)
