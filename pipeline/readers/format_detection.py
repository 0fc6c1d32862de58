"""Detect the non-tabular formats from a file's first bytes, and split such files into chunks."""

import re
from collections.abc import Iterator

from ..common.errors import InvalidInputError
from . import elink, json_responses, pubmed_text, pubmed_xml
from .batches import Chunk
from .json_responses import create_esearch_error, create_service_error
from .streams import Member
from .vendors.detection import split_vendor_file
from .xml_parsing import find_root_tag


def split_into_chunks(member: Member) -> Iterator[Chunk] | None:
    """The chunks of `member`, or None if it must be read as a table."""
    head = member.head.lstrip()
    if re.match(rb"<[?!A-Za-z]", head):
        return _split_xml(member, find_root_tag(member.name, head))
    if re.match(rb'\{\s*["}]|\[\s*[]{\[]', head):
        return json_responses.iter_chunks(member)
    if head.startswith(b"PMID- "):
        return pubmed_text.iter_record_chunks(member)
    if chunks := split_vendor_file(member):
        return chunks
    if pubmed_text.is_pmid_list(head):
        return pubmed_text.iter_pmid_chunks(member)
    if re.match(rb"1[.:] [A-Z]", head):
        raise InvalidInputError(
            f"{member.name} is in one of PubMed's display formats (Summary or Abstract), which "
            "topicatlas does not read. Save the records in PubMed format, or as a CSV table."
        )
    return None


def _split_xml(member: Member, root_tag: str) -> Iterator[Chunk]:
    if root_tag in (*pubmed_xml.SET_TAGS, *pubmed_xml.RECORD_TAGS):
        return pubmed_xml.iter_chunks(member, root_tag)
    if root_tag == "eLinkResult":
        return iter([Chunk(elink.parse_xml_response, member.name, member.read_all())])
    if root_tag.lower() == "html":
        raise InvalidInputError(
            f"{member.name} is a web page, not data. Download the records again."
        )
    if error_match := re.search(rb"<ERROR>([^<]*)", member.head):
        raise create_service_error(member.name, error_match[1].decode())
    if root_tag == "eSearchResult":
        raise create_esearch_error(member.name)
    raise InvalidInputError(
        f"{member.name} is XML with the root element <{root_tag}>, not PubMed records or an "
        "ELink response."
    )
