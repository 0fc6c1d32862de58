"""Standard RIS and BibTeX (Zotero, EndNote, Embase, Ovid and others), and Zotero's CSV."""

import re
from dataclasses import replace

from .authors import create_author_columns, parse_names
from .schema import Fields, Names, Record, Vendor, get_items, get_text, join_text, split_unique

_NAMES_BY_FIELD = {
    "urls": Names("url", "UR", "url"),
    "links": Names(ris="L2"),
    "ebsco_doi": Names(ris="L3"),
    "abstract": Names("abstract_note"),
    "year": Names("publication_year date"),
    "journal": Names("publication_title"),
    "types": Names("item_type", "PT"),
    "keywords": Names("manual_tags", "", "keywords keyword"),
    "index_keywords": Names("automatic_tags"),
    "addresses": Names("", "AD", "affiliation affiliations"),
    "ovid_orcids": Names(ris="AI"),
    "ovid_addresses": Names(ris="M2"),
    "embase_addresses": Names(ris="M1"),
    "embase_pmid": Names(ris="C5"),
    "embase_types": Names(ris="M3"),
    "database": Names("library_catalog", "DB"),
    "provider": Names(ris="DP"),
    "accession_number": Names(ris="AN"),
    "notes": Names("extra", "N1", "note"),
}
_DOI_URL = re.compile(r"doi\.org/(10\.\S{1,300}?)(?:; |$)")
_PUBMED_URL = re.compile(r"(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/pubmed)/(\d+)")
_OVID_PMID_URL = re.compile(r"ovid\.com/\S{0,500}[&?]AN=(\d+)")
_PMID_NOTE = re.compile(r"\bPMID: ?(\d+)")
_DOI_NOTE = re.compile(r"\bDOI: ?(10\.\S{1,300}?)(?:;? |$)")
_OVID_ORCID = re.compile(r"(.+?); ORCID: \S*?(\d{4}-\d{4}-\d{4}-\d{3}[\dX])")
_EMBASE_ADDRESS = re.compile(r"\((?:[^()]|\([^()]*\))*\) (.+)")
# Authors of one paper with the same name all get that name's addresses, up to this many authors.
_MAX_NAMESAKES = 20


def _parse_fields(fields: Fields) -> Record:
    names = get_items(fields, "authors")
    authorships = parse_names(names, is_given_name_first=True)
    _assign_ovid_details(fields, authorships)
    record = create_author_columns(authorships) | {
        "doi": _find_doi(fields),
        "pmid": _find_pmid(fields),
        # Ovid marks major keywords with an asterisk.
        "keywords": split_unique(join_text(fields, "keywords", "index_keywords").replace("*", "")),
        "affiliations": _list_addresses(fields, authorships),
    }
    if _is_embase_record(fields) and "embase_types" in fields:
        record["publication_types"] = get_items(fields, "embase_types")
    return record


def _find_doi(fields: Fields) -> str | None:
    if doi := get_text(fields, "doi"):
        return doi
    link = get_text(fields, "ebsco_doi")
    return link if link.startswith("10.") else _search_fields(fields, _DOI_URL, _DOI_NOTE)


def _search_fields(
    fields: Fields, url_pattern: re.Pattern[str], note_pattern: re.Pattern[str]
) -> str | None:
    """The identifier in the record's URLs or, failing that, in its notes."""
    url_match = url_pattern.search(join_text(fields, "urls", "links"))
    match = url_match or note_pattern.search(join_text(fields, "notes"))
    return match[1] if match else None


def _find_pmid(fields: Fields) -> str | None:
    """A PMID is accepted only where the record says that it is one: other numbers look the same."""
    database = join_text(fields, "database", "provider").lower()
    candidates = [get_text(fields, "pmid")]
    if _is_embase_record(fields):
        candidates.append(get_text(fields, "embase_pmid"))
    elif "ovid medline" in database and "embase" not in database:
        # Ovid also has the PMID in ID, but a reference manager puts its row number there.
        candidates += _OVID_PMID_URL.findall(join_text(fields, "urls", "links"))
        candidates.append(get_text(fields, "accession_number"))
    elif re.search(r"\b(?:pubmed|nlm)\b(?! central)", database):
        candidates.append(get_text(fields, "accession_number"))
    pmid = next((value for value in candidates if re.fullmatch("[0-9]{1,9}", value)), None)
    return pmid or _search_fields(fields, _PUBMED_URL, _PMID_NOTE)


def _is_embase_record(fields: Fields) -> bool:
    return "embase.com" in join_text(fields, "urls")


def _assign_ovid_details(fields: Fields, authorships: list[Record]) -> None:
    """Set `orcid` from "Name; ORCID: URL", and `affiliations` from "Name: address"."""
    authorships_by_name: dict[str, list[Record]] = {}
    for authorship in authorships:
        name = f"{authorship['family_name']}, {authorship['given_name']}"
        authorships_by_name.setdefault(name.replace(".", ""), []).append(authorship)

    def find_authorships(name: str) -> list[Record]:
        return authorships_by_name.get(name.replace(".", ""), [])[:_MAX_NAMESAKES]

    for match in filter(None, map(_OVID_ORCID.match, get_items(fields, "ovid_orcids"))):
        for authorship in find_authorships(match[1]):
            authorship["orcid"] = match[2]
    for entry in get_items(fields, "ovid_addresses"):
        name, _, address = entry.partition(": ")
        for authorship in find_authorships(name) if address else ():
            authorship.setdefault("affiliations", []).append(address)


def _list_addresses(fields: Fields, authorships: list[Record]) -> list[str]:
    """All authors' addresses if Ovid or Embase lists them, or else those of the standard tag."""
    addresses = [address for item in authorships for address in item.get("affiliations", ())]
    if _is_embase_record(fields):
        matches = map(_EMBASE_ADDRESS.fullmatch, get_items(fields, "embase_addresses"))
        addresses += [match[1] for match in matches if match]
    return list(dict.fromkeys(addresses or get_items(fields, "addresses")))


RIS = Vendor("RIS", _NAMES_BY_FIELD, _parse_fields)
BIBTEX = replace(RIS, format="BibTeX")
ZOTERO_CSV = replace(
    RIS,
    format="Zotero CSV",
    header_signatures=("item_type title publication_title", "title abstract_note"),
)
