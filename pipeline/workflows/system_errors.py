"""Translate operating system and DuckDB errors. Any other exception is a bug and propagates."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager

lazy import duckdb

from ..common.errors import TopicAtlasError

# Libraries usually pass on the system's error message without its errno.
_DISK_FULL_MESSAGES = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]


@contextmanager
def translate_system_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if message := _describe_error(error):
            raise TopicAtlasError(message) from error
        raise


def _describe_error(error: Exception) -> str | None:
    if cause := next((text for text in _DISK_FULL_MESSAGES if text in str(error)), None):
        return f"The disk is full ({cause}). Free disk space, then rerun the command to resume."
    if isinstance(error, TopicAtlasError):
        return None
    if isinstance(error, PermissionError):
        return (
            f"There is no permission to access {error.filename2 or error.filename}. Close it if "
            "it is open in another program, or pass another path."
        )
    if isinstance(error, OSError):
        return f"Cannot access {error.filename or 'a file'}: {error.strerror or error}."
    if isinstance(error, duckdb.OutOfMemoryException | MemoryError):
        return "Out of memory. Raise --memory or lower --threads, then rerun the command to resume."
    return str(error) if isinstance(error, duckdb.IOException) else None
