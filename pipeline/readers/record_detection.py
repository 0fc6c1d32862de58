"""Decide from its content whether a file with a name such as notes.csv is data."""

from collections.abc import Iterator
from contextlib import suppress

from ..common.errors import InvalidInputError
from .format_detection import split_into_chunks
from .streams import Member, translate_read_errors
from .table_conversion import read_table_batches


def contains_records(members: Iterator[Member]) -> bool:
    """Whether the first of `members` starts with a known table header or with readable records."""
    with suppress(InvalidInputError):
        for member in members:
            with translate_read_errors(member.name):
                if chunks := split_into_chunks(member):
                    return any(
                        any(parsed.rows) for chunk in chunks for parsed in chunk.parse(chunk)
                    )
                return any(read_table_batches(member, requires_ids=False))
    return False
