import pytest

from pipeline.readers.list_values import split_identifiers
from tests.readers.files import fetch_sorted_rows, read_source, write_file

SICI_DOI = "10.5555/(SICI)4:1<3::AID>3.0.CO;2-K"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("102; 103|104", ["102", "103", "104"]),
        ("102, 103", ["102", "103"]),
        ("30001 30002", ["30001", "30002"]),
        ("P1, P2", ["P1", "P2"]),
        ("PMID: 1, PMID: 2", ["PMID: 1", "PMID: 2"]),
        ("['W1', 'W2']", ["W1", "W2"]),
        ("[102,103]", ["102", "103"]),
        ("10.5555/a,10.5555/b", ["10.5555/a", "10.5555/b"]),
        (f"{SICI_DOI};{SICI_DOI}", [SICI_DOI, SICI_DOI]),
        ("10.5555/a1,b2", ["10.5555/a1,b2"]),
        ("1,234,567", ["1,234,567"]),
        ("Doe, 2019", ["Doe, 2019"]),
    ],
)
def test_a_field_is_split_into_identifiers(value, expected):
    assert split_identifiers(value) == expected


def test_a_citation_table_may_list_several_works_per_row(warehouse, tmp_path):
    text = "citing,cited\n1,2; 3\n4|5,6\n7,;\n"
    source = read_source(warehouse, write_file(tmp_path, "citations.csv", text))
    links = fetch_sorted_rows(warehouse, "source_citations", "citing, cited")
    assert links == [(1, 2), (1, 3), (4, 6), (5, 6)]
    assert (source.record_count, source.skipped_count) == (5, 1)


def test_a_record_with_several_pmids_takes_the_first_and_is_counted(warehouse, tmp_path):
    text = 'pmid,title\n11; 12,Moss\n"PMID: 13, PMID: 14",Fern\n"1,500",Reed\n'
    source = read_source(warehouse, write_file(tmp_path, "papers.csv", text))
    assert fetch_sorted_rows(warehouse, "source_records", "pmid") == [(11,), (13,), (1500,)]
    assert [warning["count"] for warning in source.warnings] == [2]
