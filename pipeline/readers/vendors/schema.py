"""The description of a vendor's fields, and the conversion of their values to a record."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

# Values by field. A value is text, or a list if the container delimits the items itself.
type Fields = dict[str, Any]
type Record = dict[str, Any]  # A row of the kind "records".

# A funder is stored once per grant and an address once per author. This bounds that expansion.
MAX_REPEATED_CHARACTERS = 1000
_TEXT_COLUMNS = (
    "external_id", "pmid", "pmcid", "doi", "year", "title", "abstract", "journal",
    "journal_abbreviation", "volume", "issue", "article_number", "language", "citation_count",
    "open_access_status",
)  # fmt: skip
_ISSN = re.compile(r"(?<![\d-])\d{4}-?\d{3}[\dXx](?![\d-])")
# An integer that pandas or a spreadsheet has rewritten would not match a cited reference.
_FORMATTED_INTEGER = re.compile(r"\d+\.0|\d{1,3}[, ]\d{3}")
_AMPERSAND_ENTITY = re.compile("& ?amp;")
_PAGE_RANGE_SEPARATOR = re.compile("[-+\N{HYPHEN}-\N{EM DASH}]|, ")


class Names(NamedTuple):
    """A field's names in each container, separated by spaces, in order of precedence."""

    table: str = ""  # Column names, as `normalize_column_name` returns them.
    ris: str = ""
    bibtex: str = ""  # Normalized like column names. "@" is the entry type.
    tag: str = ""  # Web of Science's field tags.


# These apply to every vendor, after its own names: a reference manager may have renamed the tags.
_STANDARD_NAMES = {
    "doi": Names("doi", "DO DI", "doi"),
    "pmid": Names("pmid pubmed_id", "PM", "pmid pubmed_id"),
    "pmcid": Names("pmcid", "", "pmcid"),
    "title": Names("title", "TI T1 CT BT", "title"),
    "abstract": Names("abstract", "AB N2", "abstract"),
    "year": Names("publication_year year", "PY Y1 DA", "year date"),
    "journal": Names("source_title", "JF T2 JO JA J2", "journal journaltitle booktitle"),
    "journal_abbreviation": Names("journal_abbreviation", "J2 JA J1 NL JO", "shortjournal"),
    "issn": Names("issn", "SN", "issn"),
    "volume": Names("volume", "VL", "volume"),
    "issue": Names("issue", "IS", "number issue"),
    "pages": Names("start_page pages", "SP", "pages"),
    "article_number": Names("article_number", "C7", "articleno"),
    "language": Names("language", "LA", "language langid"),
    "types": Names("document_type", "TY", "@"),
    "keywords": Names("author_keywords", "KW"),
    "authors": Names("authors author", "AU A1", "author"),
}


@dataclass(frozen=True, eq=False)
class Vendor:
    format: str
    names_by_field: Mapping[str, Names]
    # Returns the record's columns that have a vendor-specific syntax.
    parse_fields: Callable[[Fields], Record]
    # A table is this vendor's if its header has all the names of one of these strings.
    header_signatures: tuple[str, ...] = ()
    reference_style: str | None = None

    def matches_header(self, header: Iterable[str]) -> bool:
        names = set(map(_remove_underscores, header))
        signatures = map(_remove_underscores, self.header_signatures)
        return any(names.issuperset(signature.split()) for signature in signatures)

    @cached_property
    def name_field_pairs(self) -> dict[str, list[tuple[str, str]]]:
        """For each container, its (name, field) pairs, with the lowest precedence first."""
        return {
            container: [
                (name, field)
                for field, names in (*_STANDARD_NAMES.items(), *self.names_by_field.items())
                for name in reversed(getattr(names, container).split())
            ]
            for container in Names._fields
        }

    def select_fields(self, container: str, values_by_name: Mapping[str, Any]) -> Fields:
        """The non-empty values of `values_by_name` that this vendor describes, by field."""
        return {
            field: value
            for name, field in self.name_field_pairs[container]
            if (value := values_by_name.get(name))
        }

    def list_columns(self, header: list[str]) -> list[str]:
        """The names in `header` that this vendor describes."""
        names = {_remove_underscores(name) for name, _ in self.name_field_pairs["table"]}
        return [name for name in dict.fromkeys(header) if _remove_underscores(name) in names]

    def build_table_records(self, names: list[str], rows: Iterable[Sequence[Any]]) -> list[Record]:
        """Convert `rows`, whose columns are `names`."""
        indices = {_remove_underscores(name): index for index, name in enumerate(names)}
        columns = [
            (index, field)
            for name, field in self.name_field_pairs["table"]
            if (index := indices.get(_remove_underscores(name))) is not None
        ]
        return [
            self.build_record({field: row[index] for index, field in columns if row[index]})
            for row in rows
        ]

    def build_record(self, fields: Fields) -> Record:
        record = {
            column: value if isinstance(value, str) else value[0]
            for column in _TEXT_COLUMNS
            if (value := fields.get(column))
        }
        record["first_page"] = _PAGE_RANGE_SEPARATOR.split(get_text(fields, "pages"), 1)[0].strip()
        for column in ("volume", "issue", "first_page"):
            if (text := record.get(column)) and _FORMATTED_INTEGER.fullmatch(text):
                record[column] = text.removesuffix(".0").replace(",", "").replace(" ", "")
        record["issns"] = _ISSN.findall(join_text(fields, "issn", "eissn"))
        record["keywords"] = split_unique(join_text(fields, "keywords", "index_keywords"))
        record["publication_types"] = split_unique(join_text(fields, "types"))
        record["reference_style"] = self.reference_style
        record |= self.parse_fields(fields)
        return record


def _remove_underscores(name: str) -> str:
    """Column names are compared without word breaks: "PubYear" equals "Pub Year"."""
    return name.replace("_", "")


def get_text(fields: Fields, field: str) -> str:
    """The value of `field`, or its first item, or an empty string."""
    value = fields.get(field) or ""
    return value if isinstance(value, str) else value[0]


def get_items(fields: Fields, field: str, separator: str = ";") -> list[str]:
    """The items of `field`. `separator` applies if the container has not delimited them."""
    value = fields.get(field)
    if isinstance(value, str):
        return list(filter(None, map(str.strip, value.split(separator))))
    return value or []


def join_text(fields: Fields, *names: str) -> str:
    """All values and items of the fields `names`, separated by semicolons."""
    text = ""
    for name in names:
        if value := fields.get(name):
            value = value if isinstance(value, str) else "; ".join(value)
            text = f"{text}; {value}" if text else value
    # An entity's semicolon must not separate items.
    return _AMPERSAND_ENTITY.sub("&", text) if "&" in text else text


def split_unique(text: str) -> list[str]:
    """The distinct items of `text`, which semicolons separate."""
    return list(dict.fromkeys(filter(None, map(str.strip, text.split(";"))))) if text else []


def list_countries(addresses: Iterable[str]) -> list[str]:
    """The distinct last components of `addresses`, where Web of Science and Scopus put them."""
    countries: dict[str, None] = {}
    for address in addresses:
        _, comma, country = address.rpartition(",")
        # Web of Science writes "CA 94305 USA", and before 1998 only "CA 94305" or "CA".
        if country.endswith(" USA") or re.fullmatch(r" ?(?!UK)[A-Z]{2}(?: \d{5})?", country):
            country = "USA"
        if comma and not re.search(r"[\d@]", country):
            countries[country.strip()] = None
    return list(countries)


def list_grants(pairs: Iterable[tuple[str | None, str | None]]) -> list[Record]:
    """The distinct (number, funder) `pairs`. A funder with a number is not repeated without."""
    unique_pairs = dict.fromkeys(
        (number or None, funder[:MAX_REPEATED_CHARACTERS] if funder else None)
        for number, funder in pairs
    )
    numbered_funders = {funder for number, funder in unique_pairs if number}
    return [
        {"number": number, "funder": funder}
        for number, funder in unique_pairs
        if number or (funder and funder not in numbered_funders)
    ]


def pair_unaligned_grants(numbers: list[str], funders: list[str]) -> list[Record]:
    """Grants from two independent lists. A number gets a funder only if there is exactly one."""
    only_funder = funders[0] if len(set(funders)) == 1 else None
    return list_grants(
        [(number, only_funder) for number in numbers] + [(None, funder) for funder in funders]
    )
