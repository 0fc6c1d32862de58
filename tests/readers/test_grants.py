import pytest

from pipeline.engine.sql_files import get_sql_file
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import fetch_sorted_rows, write_file

PAPERS = "pmid,title\n1,Moss\n2,Lichen\n3,Fern\n4,Alga\n"


@pytest.fixture
def to_key(warehouse):
    for macro in get_sql_file("sources/tables/grant_numbers").macros:
        warehouse.db.execute(macro.text)

    def compute_key(number, funder=None):
        query = (
            "SELECT to_grant_key(number, funder) FROM (VALUES (?, ?::VARCHAR)) t(number, funder)"
        )
        return warehouse.db.execute(query, [number, funder]).fetchall()[0][0]

    return compute_key


def test_variants_of_an_nih_grant_number_have_one_key(to_key):
    variants = ["5R01HL060133-04A1", "R01 HL60133", "HL60133", "RO1-HL-60133", "2r01hl060133-06"]
    for number in variants:
        assert to_key(number, "NHLBI NIH HHS") == "NIH:HL060133"
        assert to_key(number) == ("HL60133" if number == "HL60133" else "NIH:HL060133")
    assert to_key("K99 CA123456", "NCI NIH HHS") == to_key(
        "R00CA123456", "National Cancer Institute"
    )
    assert to_key("U2C ES26560", "NIH") == to_key("U2CES026560") == "NIH:ES026560"


def test_equal_numbers_of_unrelated_grants_have_different_keys(to_key):
    assert (
        to_key("12345", "Wellcome Trust")
        == to_key("12345", "WELLCOME TRUST.")
        != to_key("12345", "NSF")
    )
    assert to_key("K08 DA000405", "NIH") != to_key("ZIA DA000405", "NIH")
    assert to_key("CA18231", "European Cooperation in Science") != to_key("CA18231", "NIH")
    assert to_key("DP1093168") != to_key("DP1093191")


def test_placeholders_have_no_key(to_key):
    for number in ("N/A", "none", "Not applicable", "-", "0000", "001", "Z99 CA999999", "H2020"):
        assert to_key(number, "Some Funder") is None, number
    assert to_key("n.a.") is None
    assert to_key("Seed fund") == "SEEDFUND"


def test_lists_are_split_and_bare_numbers_need_evidence(warehouse, tmp_path):
    grants = """pmid,grant,funder
1,"R01 HL060133, R01 CA123456 and R21 AI000111/U01 DK000222",NIH
2,AB-12345; CD-67890|EF-1,Moss Trust
2,"1,234,567",Fern Trust
2,"77/123, 2019",Fern Trust
3; 4,X-1; Y-2,Moss Trust; Fern Trust
3,HL60133,
3,CE400800,
"""
    papers = "pmid,title,grants,funders\n5,Reed,Z-9,Reed Fund\n6,Rush,,Rush Fund; Sedge Fund\n"
    contents = {"papers.csv": PAPERS, "grants.csv": grants, "funded.csv": papers}
    load_sources(warehouse, [write_file(tmp_path, *item) for item in contents.items()])
    grant_lists = "(SELECT doc_id, list(grant_id ORDER BY grant_id) FROM grant_links GROUP BY ALL)"
    assert dict(fetch_sorted_rows(warehouse, grant_lists)) == {
        1: ["NIH:AI000111", "NIH:CA123456", "NIH:DK000222", "NIH:HL060133"],
        2: [
            "FERN TRUST:1234567", "FERN TRUST:771232019", "MOSS TRUST:AB12345",
            "MOSS TRUST:CD67890", "MOSS TRUST:EF1",
        ],
        3: ["CE400800", "FERN TRUST:Y2", "MOSS TRUST:X1", "NIH:HL060133"],
        4: ["FERN TRUST:Y2", "MOSS TRUST:X1"],
        5: ["REED FUND:Z9"],
    }  # fmt: skip
    assert fetch_sorted_rows(warehouse, "source_records WHERE pmid = 6", "grants") == [
        ([{"number": None, "funder": "Rush Fund"}, {"number": None, "funder": "Sedge Fund"}],)
    ]


def test_both_gateway_formats_count_a_grant_once(warehouse, tmp_path):
    def build_publication(pmid, digit):
        href = f"http://example.org/projects/{digit * 8}-AAAA-BBBB-CCCC-{digit * 12}"
        return {"pubMedId": pmid, "links": {"link": [{"rel": "PROJECT", "href": href}]}}

    # Projects 1 and 2 have the same papers. Project 3 is not in the CSV file.
    links = [(1, "1"), (2, "1"), (1, "2"), (2, "2"), (2, "3"), (3, "3"), (4, "3")]
    rows = [f"EP/T00000{digit}/1,EPSRC,{pmid}\n" for pmid, digit in links[:4]]
    contents = {
        "papers.csv": PAPERS,
        "gtr.json": {"publication": [build_publication(*link) for link in links]},
        "gtr.csv": "ProjectReference,FundingOrg,PMID\n" + "".join(rows),
    }
    load_sources(warehouse, [write_file(tmp_path, *item) for item in contents.items()])
    assert fetch_sorted_rows(warehouse, "grant_links GROUP BY ALL", "grant_id[:15], count(*)") == [
        ("UKRI:33333333AA", 3),
        ("UKRI:EPT0000011", 2),
        ("UKRI:EPT0000021", 2),
    ]
