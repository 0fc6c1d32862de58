"""PubMed XML: articles, books, deletions and the MEDLINE citation format of 2016.

Every XPath is anchored at the record, so it cannot match the PMID or DOI of a cited paper.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from pygixml import XMLNode, XPathQuery

from ..common.errors import InvalidInputError
from .batches import Chunk, ParsedRows
from .pubmed_text import RETRACTED_TYPE
from .streams import Member
from .xml_parsing import MAX_XML_DEPTH, parse_xml

SET_TAGS = ("PubmedArticleSet", "MedlineCitationSet", "PubmedBookArticleSet", "BookDocumentSet")
RECORD_TAGS = ("PubmedArticle", "PubmedBookArticle", "MedlineCitation")

_ENTRIES = XPathQuery("/all/*[not(contains(name(), 'Set'))] | /all/*[contains(name(), 'Set')]/*")
_BODY = XPathQuery("self::MedlineCitation | self::BookDocument | MedlineCitation | BookDocument")
_REVISION_DATE = XPathQuery("DateRevised/Year * 10000 + DateRevised/Month * 100 + DateRevised/Day")
_VERSION = XPathQuery("string(@Version)")
_TEXT = XPathQuery("normalize-space(.)")
_ABSTRACTS = (
    XPathQuery("Article/Abstract/AbstractText | Abstract/AbstractText"),
    XPathQuery("OtherAbstract[not(@Language != 'eng')][1]/AbstractText"),
    XPathQuery("OtherAbstract[1]/AbstractText"),
)
_ARTICLE_IDS = "(../PubmedData | ../PubmedBookData | .)/ArticleIdList/ArticleId"
# For each column, its paths in order of precedence. A union selects the first in the document.
_TEXT_PATHS = {
    "title": ("Article/ArticleTitle | ArticleTitle", "Article/VernacularTitle", "Book/BookTitle"),
    "vernacular_title": ("(Article | .)/VernacularTitle",),
    "year": (
        "(Article/Journal/JournalIssue/PubDate | Book/PubDate)/*[self::Year or self::MedlineDate]",
    ),
    "journal": ("Article/Journal/Title | MedlineJournalInfo/MedlineTA | Book/BookTitle",),
    "journal_abbreviation": ("MedlineJournalInfo/MedlineTA", "Article/Journal/ISOAbbreviation"),
    "doi": (
        f"{_ARTICLE_IDS}[@IdType='doi']",
        "Article/ELocationID[@EIdType='doi'][not(@ValidYN='N')]",
    ),
    "pmcid": (f"{_ARTICLE_IDS}[@IdType='pmc'] | OtherID[starts-with(., 'PMC')]",),
    "volume": ("Article/Journal/JournalIssue/Volume",),
    "issue": ("Article/Journal/JournalIssue/Issue",),
    "first_page": ("Article/Pagination/*",),
    "language": ("(Article | .)/Language",),
}
_TEXT_QUERIES = {
    name: [XPathQuery(f"normalize-space({path})") for path in paths]
    for name, paths in _TEXT_PATHS.items()
}
_HAS_RETRACTION = XPathQuery(
    "boolean(CommentsCorrectionsList/CommentsCorrections[@RefType='RetractionIn'])"
)
_LIST_QUERIES = {
    "issns": XPathQuery("Article/Journal/ISSN | MedlineJournalInfo/ISSNLinking"),
    "keywords": XPathQuery("KeywordList/Keyword"),
    "mesh": XPathQuery("MeshHeadingList/MeshHeading/DescriptorName"),
    "publication_types": XPathQuery(
        "Article/PublicationTypeList/PublicationType | PublicationType"
    ),
}
_AUTHORS = XPathQuery("(Article | .)/AuthorList[not(@Type='editors')]/Author[not(@ValidYN='N')]")
# One query returns all fields of an author, because each call has a high fixed cost.
_AUTHOR_FIELD_PATHS = (
    "concat(LastName, ' ', Initials, CollectiveName)",
    "concat(LastName, CollectiveName)",
    "ForeName",
    "Identifier[@Source='ORCID']",
    "AffiliationInfo/Affiliation",
    "boolean(AffiliationInfo[2])",
)
_AUTHOR_FIELDS = XPathQuery(
    "concat({})".format(", '\t', ".join(f"normalize-space({path})" for path in _AUTHOR_FIELD_PATHS))
)
_AUTHOR_ADDRESSES = XPathQuery("AffiliationInfo/Affiliation")
_GRANTS = XPathQuery("(Article | .)/GrantList/Grant")
_REFERENCE_IDS = "(../PubmedData | ../PubmedBookData | .)/ReferenceList/descendant::ArticleIdList"
_CITED_PMIDS = XPathQuery(f"{_REFERENCE_IDS}/ArticleId[@IdType='pubmed']")
_LEGACY_CITED_PMIDS = XPathQuery(
    "CommentsCorrectionsList/CommentsCorrections[@RefType='Cites']/PMID"
)
_CITED_DOIS = XPathQuery(
    f"{_REFERENCE_IDS}[not(ArticleId/@IdType='pubmed')]/ArticleId[@IdType='doi']"
)
_DELETED_PMIDS = XPathQuery("PMID")
_EXCEEDS_MAX_DEPTH = XPathQuery(f"boolean({'/*' * MAX_XML_DEPTH})")


def iter_chunks(member: Member, root_tag: str) -> Iterator[Chunk]:
    """Split `member` after complete records. Each chunk is parsed inside the tags of `root_tag`."""
    record_tags = ["MedlineCitation"] if root_tag.startswith("Medline") else RECORD_TAGS[:2]
    blocks = member.iter_blocks(*(f"</{tag}>".encode() for tag in record_tags))
    start_tag, end_tag = (f"<{root_tag}>", f"</{root_tag}>") if root_tag in SET_TAGS else ("", "")
    block, is_first = next(blocks, None), True
    while block:
        next_block = next(blocks, None)
        parse = partial(_parse_chunk, "" if is_first else start_tag, end_tag if next_block else "")
        yield Chunk(parse, member.name, *block)
        block, is_first = next_block, False


def _parse_chunk(prefix: str, suffix: str, chunk: Chunk) -> list[ParsedRows]:
    document = parse_xml(chunk, prefix, suffix)
    if _EXCEEDS_MAX_DEPTH.evaluate_boolean(document.root):
        raise InvalidInputError(
            f"{chunk.name}: the XML is nested deeper than the limit of {MAX_XML_DEPTH}."
        )
    name_match = re.search(r"(?:pubmed|medline)(\d\d)n(\d{4})[^/\\]*$", chunk.name)
    file_number = int(name_match[1] + name_match[2]) if name_match else None
    records = []
    for entry in _select_nodes(_ENTRIES, document.root):
        if entry.name in ("DeleteCitation", "DeleteDocument"):
            for pmid in _select_nodes(_DELETED_PMIDS, entry):
                records.append(_parse_pmid(pmid, file_number) | {"is_deletion": True})
        elif bodies := _select_nodes(_BODY, entry):
            body = bodies[0]
            records.append(_parse_record(body) | _parse_pmid(body.child("PMID"), file_number))
        else:
            raise InvalidInputError(
                f"{chunk.name} has <{entry.name}> where a PubMed record is expected: "
                f"{_TEXT.evaluate_string(entry)[:200]}"
            )
    return [ParsedRows("records", "PubMed XML", records)]


def _parse_pmid(node: XMLNode, file_number: int | None) -> dict[str, Any]:
    version = _VERSION.evaluate_string(node) or ""
    return {
        "pmid": _TEXT.evaluate_string(node) or "(none)",
        "version": int(version) if version.isdecimal() and len(version) < 9 else 1,
        "file_number": file_number,
    }


def _parse_record(body: XMLNode) -> dict[str, Any]:
    sections = next(filter(None, (_select_texts(query, body) for query in _ABSTRACTS)), [])
    text_fields = {name: _find_first_text(queries, body) for name, queries in _TEXT_QUERIES.items()}
    revision_date = _REVISION_DATE.evaluate_number(body)
    list_fields = {
        name: list(dict.fromkeys(_select_texts(query, body)))
        for name, query in _LIST_QUERIES.items()
    }
    cited_pmids = _select_texts(_CITED_PMIDS, body) + _select_texts(_LEGACY_CITED_PMIDS, body)
    return {
        **text_fields,
        **list_fields,
        **_parse_authors(body),
        "abstract": " ".join(sections),
        "is_retracted": RETRACTED_TYPE in list_fields["publication_types"]
        or _HAS_RETRACTION.evaluate_boolean(body),
        "revised": int(revision_date) if 0 < revision_date < 10**8 else None,
        "cited_pmids": [int(pmid) for pmid in cited_pmids if pmid.isdecimal() and len(pmid) < 12],
        "cited_dois": _select_texts(_CITED_DOIS, body),
        "grants": [
            {"number": grant.child_value("GrantID"), "funder": grant.child_value("Agency")}
            for grant in _select_nodes(_GRANTS, body)
        ],
    }


def _parse_authors(body: XMLNode) -> dict[str, Any]:
    names, authorships = [], []
    for author in _select_nodes(_AUTHORS, body):
        fields = _AUTHOR_FIELDS.evaluate_string(author).split("\t")
        name, family_name, given_name, orcid, address, has_several_addresses = fields
        if has_several_addresses == "true":
            addresses = _select_texts(_AUTHOR_ADDRESSES, author)
        else:
            addresses = [address] if address else []
        names.append(name)
        authorships.append(
            {
                "family_name": family_name,
                "given_name": given_name,
                "orcid": orcid,
                "affiliations": addresses,
            }
        )
    return {"authors": names, "authorships": authorships}


def _select_nodes(query: XPathQuery, node: XMLNode) -> list[XMLNode]:
    return [match.node for match in query.evaluate_node_set(node)]


def _select_texts(query: XPathQuery, node: XMLNode) -> list[str]:
    evaluate_text = _TEXT.evaluate_string
    return [evaluate_text(match.node) or "" for match in query.evaluate_node_set(node)]


def _find_first_text(queries: list[XPathQuery], node: XMLNode) -> str | None:
    for query in queries:
        if text := query.evaluate_string(node):
            return text
    return None
