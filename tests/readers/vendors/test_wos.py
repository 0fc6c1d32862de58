"""Web of Science's five containers give the same record."""

import io

import pytest
import xlsxwriter

from tests.readers.vendors import samples
from tests.readers.vendors.samples import format_csv, omit_columns, read_text

AMES, DELFT = "Univ Clay, Dept Pots, Ames, IA 50011 USA", "Kiln Inst, Delft, Netherlands"
EXPECTED_RECORD = {
    "format": "Web of Science",
    "vendor_id": "wos:000000000000001",
    "doi": "10.1234/pots_1",
    "year": "NOV 2022",
    "title": '"Slip" & glaze in the upper valley',
    "abstract": "We date 50% of the pots.",
    "journal": "JOURNAL OF POTS",
    "journal_abbreviation": "J POTS",
    "issns": ["1234-5679", "2345-678X"],
    "volume": "12",
    "issue": "3",
    "first_page": "101",
    "language": "English",
    "publication_types": ["Article", "Early Access"],
    "open_access_status": "gold",
    "citation_count": "7",
    "keywords": ["pots", "clay bodies", "KILNS"],
    "authors": ["Doe JK", "van Roe L"],
    "authorships": [
        {
            "family_name": "Doe",
            "given_name": "Jan K.",
            "orcid": "0000-0001-0000-000X",
            "affiliations": [AMES],
        },
        {
            "family_name": "van Roe",
            "given_name": "Léa",
            "vendor_id": "wos:A-1234-2010",
            "affiliations": [AMES, DELFT],
        },
    ],
    "affiliations": [AMES, DELFT],
    "institutions": [{"name": "University of Clay"}, {"name": "Kiln Institute"}],
    "countries": ["USA", "Netherlands"],
    "grants": [
        {"number": "PF-1", "funder": "Pot Fund"},
        {"number": "PF-2", "funder": "Pot Fund"},
        {"funder": "Clay Trust"},
    ],
    "reference_style": "wos",
    "raw_references": [
        "Poe A, 1999, J POTS, V3, P1, DOI 10.1234/a_b;2-C",
        "[Anonymous], 2001, KILN BOOK",
    ],
}


def build_workbook():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        for index, (_, name, value) in enumerate(samples.WOS_COLUMNS):
            sheet.write_column(0, index, [name, value])
    return file.getvalue()


CONTAINERS = {
    "tagged": samples.WOS_TAGGED,
    "tagged with CRLF": samples.WOS_TAGGED.replace("\n", "\r\n"),
    "tagged without a header": samples.WOS_TAGGED.split("\n", 2)[2].removesuffix("EF\n"),
    "tab-delimited": samples.WOS_TAB_DELIMITED,
    "UTF-16": samples.WOS_TAB_DELIMITED.encode("utf-16"),
    "saved by a spreadsheet": format_csv(
        {tag: value for tag, _, value in samples.WOS_COLUMNS}, delimiter="\t"
    ),
    "CSV": format_csv({name: value for _, name, value in samples.WOS_COLUMNS}),
    "Excel": build_workbook(),
    "BibTeX": samples.WOS_BIBTEX,
}


@pytest.mark.parametrize("container", CONTAINERS)
def test_each_container_gives_every_field(container, tmp_path):
    assert read_text(tmp_path, CONTAINERS[container]) == [EXPECTED_RECORD]


def test_ris_gives_the_fields_that_follow_a_missing_line_break(tmp_path):
    [record] = read_text(tmp_path, samples.WOS_RIS)
    absent = "authorships", "institutions", "open_access_status", "raw_references"
    expected = omit_columns(EXPECTED_RECORD, *absent) | {"publication_types": ["JOUR"]}
    assert omit_columns(record, "authorships") == expected


def test_an_old_record_has_upper_case_names_and_only_a_reprint_address(tmp_path):
    text = "PT J\nAU MCDOE, JK\n   IVANOV, II\nCA POT GRP\n"
    text += "RP MCDOE, JK (reprint author), UNIV CLAY,AMES,IA 50011.\nUT ISI:A1974X\nER\n"
    [record] = read_text(tmp_path, text)
    assert record["authors"] == ["McDoe JK", "Ivanov II", "POT GRP"]
    assert record["affiliations"] == ["UNIV CLAY,AMES,IA 50011"]
    assert (record["countries"], record["vendor_id"]) == (["USA"], "wos:A1974X")


def test_an_orcid_that_fits_two_authors_is_assigned_to_neither(tmp_path):
    text = "PT J\nAF Li, Wei\n   Li, Wen\nOI Li, W./0000-0001-0000-0001\nER\n"
    [record] = read_text(tmp_path, text)
    assert [author.get("orcid") for author in record["authorships"]] == [None, None]
