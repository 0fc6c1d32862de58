"""PubMed's text exports: PubMed format (.nbib, .txt) and PMID lists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..common.errors import InvalidInputError
from .batches import Chunk, ParsedRows
from .streams import Member

RETRACTED_TYPE = "Retracted Publication"
_FIELD_LINE = re.compile(r"([A-Z][A-Z\d ]{3})-(?: (.*))?")
_PMID = r"(?:PMID:? ?)?\d{1,9}"
_ONE_PMID_PER_LINE = re.compile(rf'(?:"?{_PMID}"?[ \t,;]*+(?:[\r\n]\s*+|$)){{1,20}}'.encode())
_PMIDS_ON_ONE_LINE = re.compile(rf"(?:{_PMID}[ ,;]++){{2,}}+(?:{_PMID})?\s*".encode())
type _RawField = tuple[str, list[str]]  # A tag, and the lines of its value.
type _Field = tuple[str, str]


def iter_record_chunks(member: Member) -> Iterator[Chunk]:
    for block, line in member.iter_blocks(b"\n\r\n", b"\n\n"):
        yield Chunk(_parse_records, member.name, block, line)


def is_pmid_list(head: bytes) -> bool:
    """Whether `head` has only PMIDs: one per line, or several on a single line."""
    first_lines = b"\n".join(head.splitlines()[:20])
    return bool(_ONE_PMID_PER_LINE.fullmatch(first_lines) or _PMIDS_ON_ONE_LINE.fullmatch(head))


def iter_pmid_chunks(member: Member) -> Iterator[Chunk]:
    for block, line in member.iter_blocks(b"\n", b",", b" "):
        yield Chunk(_parse_pmid_list, member.name, block, line)


def _parse_records(chunk: Chunk) -> list[ParsedRows]:
    raw_records: list[list[_RawField]] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", chunk.data.decode()), chunk.first_line):
        field = _FIELD_LINE.fullmatch(line.removeprefix("\ufeff"))
        if field and field[1] == "PMID":
            raw_records.append([])
        if field and raw_records:
            raw_records[-1].append((field[1].strip(), [field[2] or ""]))
        elif line.startswith("  ") and raw_records:
            raw_records[-1][-1][1].append(line)
        elif line.strip():
            raise InvalidInputError(
                f"{chunk.name}, line {number}: {line[:40]!r} is not a field of PubMed format. "
                "The file may be truncated."
            )
    records = list(map(_join_continuation_lines, raw_records))
    # An article ends with the field SO. If only the last record lacks it, the file is truncated.
    if len(records) > 1 and "SO" in dict(records[-2]):
        last_record = dict(records[-1])
        if not last_record.keys() & {"SO", "BTI"}:
            raise InvalidInputError(
                f"{chunk.name} is truncated in the record {last_record['PMID'][:20]}."
            )
    return [ParsedRows("records", "PubMed format", map(_parse_record, records))]


def _join_continuation_lines(raw_fields: list[_RawField]) -> list[_Field]:
    return [(tag, " ".join(filter(None, map(str.strip, lines)))) for tag, lines in raw_fields]


def _parse_record(ordered_fields: list[_Field]) -> dict[str, Any]:
    fields = defaultdict(list)
    for tag, value in ordered_fields:
        fields[tag].append(value)

    def get_first_value(*tags: str) -> str:
        return next((value for tag in tags for value in fields[tag] if value), "")

    dois = [value for value in fields["AID"] + fields["LID"] if value.endswith("[doi]")]
    revision_date = get_first_value("LR")
    return {
        "pmid": get_first_value("PMID") or "(none)",
        "version": 1,
        "revised": int(revision_date) if re.fullmatch("[0-9]{8}", revision_date) else None,
        "doi": dois[0].removesuffix("[doi]") if dois else None,
        "title": get_first_value("TI", "TT", "BTI"),
        "vernacular_title": get_first_value("TT"),
        "abstract": " ".join(fields["AB"]) or _select_other_abstract(fields),
        "year": get_first_value("DP"),
        "journal": get_first_value("JT", "TA", "BTI"),
        "issns": fields["IS"],
        "keywords": [keyword.lstrip("*") for keyword in fields["OT"]],
        "mesh": [heading.partition("/")[0].lstrip("*") for heading in fields["MH"]],
        "authors": fields["AU"] + fields["CN"],
        "authorships": _parse_authorships(ordered_fields),
        "pmcid": get_first_value("PMC"),
        "journal_abbreviation": get_first_value("TA"),
        "volume": get_first_value("VI"),
        "issue": get_first_value("IP"),
        "first_page": get_first_value("PG"),
        "language": get_first_value("LA"),
        "is_retracted": RETRACTED_TYPE in fields["PT"] or bool(fields["RIN"]),
        "publication_types": fields["PT"],
        "grants": list(map(_parse_grant, fields["GR"])),
    }


def _select_other_abstract(fields: dict[str, list[str]]) -> str:
    """The other abstract in English, or else the first."""
    pairs = zip(fields["OAB"], fields["OABL"], strict=False)
    english_abstracts = [abstract for abstract, language in pairs if language == "eng"]
    return next(iter(english_abstracts + fields["OAB"]), "")


def _parse_authorships(ordered_fields: list[_Field]) -> list[dict[str, Any]]:
    """People, then groups. FAU precedes an author's AU; AUID and AD follow it."""
    people: list[dict[str, Any]] = []
    groups: list[dict[str, Any]] = []
    author: dict[str, Any] | None = None
    full_name = ""
    for tag, value in ordered_fields:
        if tag == "FAU":
            full_name = value
        elif tag == "AU":
            name = full_name or re.sub(r" (?=[A-Z]+\b(?: \w+)?$)", ",", value)
            family_name, _, given_name = name.partition(",")
            author = {"family_name": family_name, "given_name": given_name, "affiliations": []}
            people.append(author)
            full_name = ""
        elif tag == "CN":
            groups.append(author := {"family_name": value, "affiliations": []})
        elif author and tag == "AD":
            author["affiliations"].append(value)
        elif author and tag == "AUID":
            author["orcid"] = value if value.startswith("ORCID") else author.get("orcid")
        else:
            author = None  # A later AD belongs to an editor or an investigator.
    return people + groups


def _parse_grant(value: str) -> dict[str, str]:
    """Parse "number/acronym/agency/country", in which only the agency is required.

    The number may contain slashes, so `value` is parsed from the right.
    """
    parts = value.split("/")
    if len(parts) > 1 and not (parts[-1] and re.fullmatch(r"[A-Z]{2}|\w+_|.*\d.*", parts[-2])):
        parts.pop()  # The country, which may be empty.
    funder = parts.pop()
    if len(parts) > 1 and re.fullmatch(r"[A-Z]{2}|[A-Z]+_|[A-Z]{3,}", parts[-1]):
        parts.pop()  # The acronym.
    return {"number": "/".join(parts), "funder": funder}


def _parse_pmid_list(chunk: Chunk) -> list[ParsedRows]:
    records = []
    for number, line in enumerate(chunk.data.decode().splitlines(), chunk.first_line):
        for token in re.findall(r'[^\s,;"]+', re.sub("PMID:?", "", line)):
            if not re.fullmatch("[0-9]{1,9}", token):
                raise InvalidInputError(
                    f"{chunk.name}, line {number}: {token[:40]!r} is not a PMID."
                )
            records.append({"pmid": token})
    return [ParsedRows("records", "PMID list", records)]
