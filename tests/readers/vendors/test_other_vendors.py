"""Dimensions, Lens, OpenAlex's CSV and the reference managers."""

from tests.readers.vendors import samples
from tests.readers.vendors.samples import format_csv, read_text

REFERENCES = [
    "[Poe, A.; Low, B.]|[ur.1; ]|J Pots|1999|3|1|1-9|10.1234/a;2-c|pub.7|5",
    "[]|[]|Kiln Book|2001|||||pub.8|0",
]


def assert_columns(record, **expected):
    assert {column: record.get(column) for column in expected} == expected


def test_dimensions_has_a_notice_above_its_header(tmp_path):
    row = {
        "Publication ID": "pub.1",
        "Title": "Slip",
        "Source title/Anthology title": "Journal of Pots",
        "PubYear": "2020",
        "ISSN": "1234-5679, 2345-678X",
        "Pagination": "s68-73",
        "Authors": "Doe, Jan K; Roe, Lea",
        "Authors (Raw Affiliation)": "Doe, Jan K (Kiln Lab (KL), Delft; Pot Lab); Roe, Lea ()",
        "Authors Affiliations": "Doe, Jan K (Kiln Institute); Roe, Lea ()",
        "Research Organizations - standardized": "Kiln Institute",
        "GRID IDs": "grid.1.a",
        "Country of Research organization": "Netherlands; Netherlands",
        "Funder": "Pot Fund; Clay Trust",
        "Supporting Grants": "PF-1",
        "Cited references": ";".join(REFERENCES),
    }
    [record] = read_text(tmp_path, "\"About the data: 'pots' in title\",,,\r\n" + format_csv(row))
    addresses = ["Kiln Lab (KL), Delft", "Pot Lab"]
    assert_columns(
        record,
        format="Dimensions",
        vendor_id="dimensions:pub.1",
        journal="Journal of Pots",
        issns=["1234-5679", "2345-678X"],
        first_page="s68",
        authorships=[
            {
                "family_name": "Doe",
                "given_name": "Jan K",
                "affiliations": addresses,
                "institutions": ["Kiln Institute"],
            },
            {"family_name": "Roe", "given_name": "Lea"},
        ],
        institutions=[{"name": "Kiln Institute", "vendor_id": "grid.1.a"}],
        countries=["Netherlands"],
        # With two funders, the export does not show which one has the number.
        grants=[{"number": "PF-1"}, {"funder": "Pot Fund"}, {"funder": "Clay Trust"}],
        raw_references=REFERENCES,
    )


def test_lens_has_given_names_first_and_references_as_ids(tmp_path):
    row = {
        "Lens ID": "001-001",
        "Title": "Slip",
        "Date Published": "2020-05-01",
        "Author/s": "Jan K. Doe; Lea van der Roe; Poe AB; The Pots Group",
        "MeSH Terms": "Clay/analysis; Clay/history; Fire",
        "Funding": "Pot Fund; Pot Fund",
        "References": "002-002; 003-00X",
        "Is Open Access": "false",
    }
    [record] = read_text(tmp_path, format_csv(row))
    assert_columns(
        record,
        format="Lens",
        vendor_id="lens:001-001",
        year="2020-05-01",
        authors=["Doe JK", "van der Roe L", "Poe AB", "The Pots Group"],
        mesh=["Clay", "Fire"],
        grants=[{"funder": "Pot Fund"}],
        open_access_status="closed",
        reference_style="lens",
        raw_references=["002-002", "003-00X"],
    )


def test_openalex_lists_pair_by_position(tmp_path):
    row = {
        "id": "https://openalex.org/W1",
        "display_name": "Slip",
        "is_retracted": "False",
        "authorships.author.display_name": "Jan Doe|Lea Roe",
        "authorships.author.orcid": "None|https://orcid.org/0000-0001-0000-000X",
        "authorships.institutions": "{'id': 'https://openalex.org/I5', 'display_name': \"Potter's "
        "Lab\", 'ror': None, 'country_code': 'NL', 'lineage': []}",
        "grants.funder_display_name": "Clay Trust|Pot Fund",
        "grants.award_id": "None|PF-1",
        "referenced_works": "https://openalex.org/W2|https://openalex.org/W3",
    }
    [record] = read_text(tmp_path, format_csv(row))
    assert [author.get("orcid") for author in record["authorships"]] == [
        None,
        "0000-0001-0000-000X",
    ]
    assert_columns(
        record,
        external_id="https://openalex.org/W1",
        title="Slip",
        is_retracted=False,
        institutions=[{"name": "Potter's Lab", "vendor_id": "I5", "country": "NL"}],
        grants=[{"funder": "Clay Trust"}, {"number": "PF-1", "funder": "Pot Fund"}],
        cited=["https://openalex.org/W2", "https://openalex.org/W3"],
    )


def test_openalex_display_labels_need_no_id_column(tmp_path):
    text = (
        "Title,Author,Year,Citation count,Open access,Country,Retracted\n"
        "Slip,Jan Doe|Lea Roe,2020,7,NOT Open Access,BR||,Is retracted\n"
    )
    [record] = read_text(tmp_path, text)
    assert_columns(
        record,
        format="OpenAlex CSV",
        authors=["Doe J", "Roe L"],
        citation_count="7",
        open_access_status="closed",
        countries=["BR"],
        is_retracted=True,
    )


def test_zotero_csv_gives_its_abstract_and_the_pmid_in_extra(tmp_path):
    row = {
        "Key": "A1",
        "Author": "Doe, Jan; Roe, Lea",
        "Title": "Slip",
        "Abstract Note": "Pots.",
        "Extra": "PMID: 123",
    }
    [record] = read_text(tmp_path, format_csv(row))
    assert_columns(
        record, format="Zotero CSV", abstract="Pots.", pmid="123", authors=["Doe J", "Roe L"]
    )


def test_endnote_has_untagged_keywords_and_a_row_number_that_is_no_pmid(tmp_path):
    text = "TY  - JOUR\nTI  - Slip and\nglaze\nKW  - pots\nclay\n"
    text += "ID  - 889\nAN  - 77\nDB  - Medline\nER  - \n"
    [record] = read_text(tmp_path, text)
    assert_columns(
        record, format="RIS", title="Slip and glaze", keywords=["pots", "clay"], pmid=None
    )


def test_embase_and_ovid_use_the_older_tags(tmp_path):
    text = """1.
TY  - JOUR
DB  - Ovid MEDLINE(R) ALL
T1  - Slip.
A1  - Doe, Jan K
AI  - Doe, Jan K.; ORCID: https://orcid.org/0000-0001-0000-000X
A2  - Poe, A., Low, B.
Y1  - 2022//
N2  - Pots.
KW  - *Clay
M2  - Doe, Jan K.: Kiln Lab, Delft
L2  - http://ovidsp.ovid.com/ovidweb.cgi?T=JS&AN=123
ER  -

2.
TY  - JOUR
M3  - Erratum
JF  - Journal of Pots
JO  - J. Pots
UR  - https://www.embase.com/search/results?id=L1
C5  - 456
M1  - (Doe J.K.; Roe L.) Pot Lab, Ames
ER  -
"""
    ovid, embase = read_text(tmp_path, text)
    assert_columns(
        ovid,
        pmid="123",
        abstract="Pots.",
        year="2022//",
        keywords=["Clay"],
        authors=["Doe JK"],
        affiliations=["Kiln Lab, Delft"],
    )
    assert ovid["authorships"][0]["orcid"] == "0000-0001-0000-000X"
    assert_columns(
        embase,
        pmid="456",
        journal="Journal of Pots",
        journal_abbreviation="J. Pots",
        publication_types=["Erratum"],
        affiliations=["Pot Lab, Ames"],
    )


def test_bibtex_has_macros_comments_and_latex(tmp_path):
    first, second = read_text(tmp_path, samples.STANDARD_BIBTEX)
    assert_columns(
        first,
        format="BibTeX",
        title="Slip at 50% of Évora\N{EN DASH}a \N{GREEK SMALL LETTER ALPHA} test",
        authors=["Döe JK", "van Roe L", "Pots and Pans Group"],
        journal="Journal of Pots",
        year="2020-05-01",
        volume="12",
        first_page="101",
        keywords=["pots", "clay"],
        doi="10.1234/pots_1",
    )
    assert_columns(second, title="Second", publication_types=["misc"])
