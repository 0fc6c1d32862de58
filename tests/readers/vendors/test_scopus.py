"""Scopus's containers, and the styles of its authors, funding details and references."""

import pytest

from tests.readers.vendors import samples
from tests.readers.vendors.samples import SCOPUS_ROW, format_csv, omit_columns, read_text

INSTITUTE = "Kiln Institute, Delft, Netherlands"
DEPARTMENT = f"Dept of Pots, {INSTITUTE}"
EXPECTED_RECORD = {
    "format": "Scopus",
    "vendor_id": "scopus:2-s2.0-85000000001",
    "pmid": "123",
    "doi": "10.1234/pots_1",
    "year": "2020",
    "title": "Slip and glaze",
    "abstract": "We date 50% of the pots.",
    "journal": "Journal of Pots",
    "issns": ["12345679"],
    "volume": "12",
    "first_page": "101",
    "publication_types": ["Article"],
    "citation_count": "7",
    "keywords": ["pots", "clay", "Kilns"],
    "authors": ["Doe JK", "van Roe L"],
    "affiliations": [DEPARTMENT, INSTITUTE],
    "countries": ["Netherlands"],
    "grants": [
        {"number": "PF-1", "funder": "Pot Fund"},
        {"number": "PF-2", "funder": "Pot Fund"},
        {"funder": "Clay Trust"},
    ],
    "reference_style": "scopus",
    "raw_references": ["Poe, A., Clay & fire (1999) J. Pots, 3, pp. 1-9", "(2001) Kiln Book"],
}


def read_row(directory, changed_columns):
    [record] = read_text(directory, format_csv(SCOPUS_ROW | changed_columns))
    return record


@pytest.mark.parametrize(
    "content",
    [
        format_csv(SCOPUS_ROW),
        format_csv(SCOPUS_ROW, delimiter=";"),
        samples.SCOPUS_RIS,
        samples.SCOPUS_BIBTEX,
    ],
    ids=["CSV", "semicolons", "RIS", "BibTeX"],
)
def test_each_container_gives_every_field(content, tmp_path):
    [record] = read_text(tmp_path, content)
    assert omit_columns(record, "authorships") == EXPECTED_RECORD


def test_authors_get_their_full_names_ids_and_own_addresses(tmp_path):
    record = read_row(tmp_path, {"Author full names": "Doe, Jan K. (11); van Roe, Léa (22)"})
    assert [tuple(author.values()) for author in record["authorships"]] == [
        ("Doe", "Jan K.", "scopus:11", [DEPARTMENT]),
        ("van Roe", "Léa", "scopus:22", [INSTITUTE]),
    ]


@pytest.mark.parametrize(
    "authors",
    [
        "Doe Jr. J.K., van Roe Ch.-L.",
        "Doe, J.K., Jr., van Roe, Ch.-L.",
        "Doe J.K., III; van Roe C.\N{HYPHEN}l.",
        "Doe, J.K.; van Roe, C.L.",
    ],
)
def test_each_author_style_gives_the_same_names(authors, tmp_path):
    assert read_row(tmp_path, {"Authors": authors})["authors"] == ["Doe JK", "van Roe CL"]


@pytest.mark.parametrize(
    "details",
    [
        "20/1, MoP, Ministry of Pots, Pans and Kilns; Horizon 2020",
        "Ministry of Pots, Pans and Kilns, MoP: 20/1\n\nHorizon 2020",
        "Ministry of Pots, Pans and Kilns, MoP, (20/1); "
        "Ministry of Pots, Pans and Kilns, MoP; Horizon 2020",
    ],
)
def test_each_funding_style_gives_the_same_grants(details, tmp_path):
    assert read_row(tmp_path, {"Funding Details": details})["grants"] == [
        {"number": "20/1", "funder": "Ministry of Pots, Pans and Kilns"},
        {"funder": "Horizon 2020"},
    ]


def test_semicolons_between_cited_authors_do_not_split_a_reference(tmp_path):
    text = "Poe A.; de Low B.-C.; Moe CD, Clay, (1999); Kiln Book, (2001); Poe A., Fire, (2002)"
    assert read_row(tmp_path, {"References": text})["raw_references"] == [
        "Poe A., de Low B.-C., Moe CD, Clay, (1999)",
        "Kiln Book, (2001)",
        "Poe A., Fire, (2002)",
    ]


def test_a_reference_that_is_only_a_name_is_not_joined_to_the_next(tmp_path):
    references = ["Moe C.", "Poe A., Low B., Clay, (1999)"]
    record = read_row(tmp_path, {"References": "; ".join(references)})
    assert record["raw_references"] == references


def test_numbers_that_a_spreadsheet_has_formatted_are_restored(tmp_path):
    record = read_row(tmp_path, {"Volume": "12.0", "Issue": "4.1", "Page start": "1,320"})
    assert (record["volume"], record["issue"], record["first_page"]) == ("12", "4.1", "1320")
