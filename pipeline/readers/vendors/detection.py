"""Recognize the text containers by their first bytes."""

import re
from collections.abc import Iterator

from ...common.errors import InvalidInputError
from ..batches import Chunk
from ..streams import PARQUET_SIGNATURE, Member, is_workbook
from . import bibtex, delimited_text, ris, tagged_text

_SCOPUS_ROW = re.compile(rb',"?Scopus"?(?:,"?2-s2\.0-|\r?\n)')


def split_vendor_file(member: Member) -> Iterator[Chunk] | None:
    """The chunks of `member`, or None if it is in none of these containers."""
    head = member.head.lstrip()
    if is_workbook(head) or head.startswith(PARQUET_SIGNATURE) or b"\0" in head:
        return None
    for container in (tagged_text, ris, bibtex):
        if container.SIGNATURE.match(head):
            return container.iter_chunks(member)
    if header := delimited_text.find_header(member.head):
        return delimited_text.iter_chunks(member, header)
    first_line = head.partition(b"\n")[0]
    if not first_line.isascii() and b"title" not in first_line.lower() and _SCOPUS_ROW.search(head):
        raise InvalidInputError(
            f"{member.name}, line 1: the column names of this Scopus export are not in English. "
            "Set Scopus's interface language to English and export the records again."
        )
    return None
