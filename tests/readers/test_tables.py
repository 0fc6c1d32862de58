import gzip
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from pipeline.common.errors import InvalidInputError
from pipeline.readers.user_tables import read_table
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import fetch_sorted_rows, read_papers, read_source, write_file

REFERENCE_CSV = 'pmid,title,year,keywords\n1001,"Flint, again",1997,stone|trade\n1002,Pots,2004,\n'
EXPECTED = [(1001, "Flint, again", 1997, ["stone", "trade"]), (1002, "Pots", 2004, [])]
COLUMNS = "pmid, title, year, keywords"
CSV_VARIANTS = {
    "semicolons": REFERENCE_CSV.replace(",", ";").replace("; again", ", again"),
    "tabs": REFERENCE_CSV.replace(",", "\t").replace("\t again", ", again").replace('"', ""),
    "windows": "\ufeff" + REFERENCE_CSV.replace("\n", "\r\n"),
    "old mac": REFERENCE_CSV.replace("\n", "\r"),
    "title above": "My papers\nsaved today,,\n\n" + REFERENCE_CSV,
    "empty rows": REFERENCE_CSV.replace("\n1002", "\n\n,,,\n1002") + "\n\n",
    "other names": REFERENCE_CSV.replace("pmid,title,year", "PubMed ID, TITLE ,Publication Year"),
    "dates": REFERENCE_CSV.replace("1997", "03/12/1997").replace("2004", "2004-05-06"),
    "formatted ids": REFERENCE_CSV.replace("1001", '"1,001"').replace("1002", "1002.0"),
    "formatted years": REFERENCE_CSV.replace("1997", "1.997").replace("2004", '"2,004"'),
    "header twice": REFERENCE_CSV.replace("\n1002", "\npmid,title,year,keywords\n1002"),
    "short row": REFERENCE_CSV.replace("2004,", "2004"),
    "no-break space": REFERENCE_CSV.replace(", again", ",\xa0again"),
}


def write_workbook(path, sheets):
    with xlsxwriter.Workbook(path) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def test_a_table_gives_the_same_papers_in_every_file_variant(warehouse, tmp_path):
    paths = [write_file(tmp_path, name, text) for name, text in CSV_VARIANTS.items()]
    paths.append(write_file(tmp_path, "gzipped", gzip.compress(REFERENCE_CSV.encode())))
    with zipfile.ZipFile(tmp_path / "zipped", "w") as archive:
        archive.writestr("in/papers.csv", REFERENCE_CSV)
        archive.writestr("__MACOSX/in/._papers.csv", b"\0")
    names = COLUMNS.split(", ")
    cells = [[*row[:3], ";".join(row[3])] for row in EXPECTED]
    paths += [
        tmp_path / "zipped",
        write_workbook(tmp_path / "book", [[["Notes"]], [[], names, *cells]]),
    ]
    typed = pa.table(list(map(list, zip(*EXPECTED, strict=True))), names)
    pq.write_table(typed.set_column(0, "pmid", typed[0].cast("double")), tmp_path / "columns")
    for path in [*paths, tmp_path / "columns"]:
        source = read_source(warehouse, path)
        source_rows = f"source_records WHERE source_id = {source.source_id}"
        assert fetch_sorted_rows(warehouse, source_rows, COLUMNS) == EXPECTED, path.name


def test_a_column_that_looks_numeric_for_20000_rows_is_still_text(warehouse, tmp_path):
    rows = "".join(f"{number:07d},{number}\n" for number in range(1, 20_002))
    read_source(warehouse, write_file(tmp_path, "grants.csv", f"grant,id\n{rows}AB-1,5\n"))
    assert fetch_sorted_rows(warehouse, "source_grant_links WHERE paper = 5", "number") == [
        ("0000005",),
        ("AB-1",),
    ]


def test_a_missing_count_is_not_zero(tmp_path):
    table = write_file(tmp_path, "icite.csv", "pmid,citation_count,cited_by\n1,0,\n2,,\n3,NA,\n")
    response = write_file(tmp_path, "icite.json", {"data": [{"pmid": 4, "citation_count": None}]})
    counts = [paper["citation_count"] for paper in read_papers(table, response).values()]
    assert counts == [0, None, None, None]


def test_an_unquoted_tsv_may_start_a_field_with_a_quote(warehouse, tmp_path):
    text = 'id\ttitle\tyear\n1\t"Big" data\t2001\n2\t"Open\t2002\n3\t"a ""b"""\t2003\n'
    read_source(warehouse, write_file(tmp_path, "papers.tsv", text))
    titles = fetch_sorted_rows(warehouse, "source_records", "year, title")
    assert titles == [(2001, '"Big" data'), (2002, '"Open'), (2003, 'a "b"')]


def test_every_unusable_row_is_counted_with_its_reason(warehouse, tmp_path):
    text = "id;neighbor;score\n1;2;0,125\n1;1;9\n1;;3\n1;3;\nTotal;6;12\n"
    source = read_source(warehouse, write_file(tmp_path, "scores.csv", text))
    assert fetch_sorted_rows(warehouse, "source_scores", "paper, neighbor, score") == [
        (1, 2, 0.125)
    ]
    assert (source.record_count, source.skipped_count) == (5, 4)
    reasons = [skip["reason"] for skip in source.skipped_reasons]
    assert reasons == ["no id", "no related paper", "no score", "self link"]


def test_an_era_list_gets_its_edition_and_its_leading_zeros(warehouse, tmp_path):
    header = ["ERA Journal Id", "Title", "FoR 1", "FoR 1 Name", "FoR 2", "FoR 2 Name", "ISSN 1"]
    journals = [
        [1, "Analysis", 101, "Pure Mathematics", "08", "Computing", "1085-337x\xa0"],
        [2, "General", "MD", "Multidisciplinary", "", "", 280836],
    ]
    older = write_workbook(tmp_path / "older.xlsx", [[["Introduction"]], [header, *journals]])
    newer = write_file(
        tmp_path, "newer.csv", ",".join(header) + "\n1,Analysis,4904,Pure,,,10853375\n"
    )
    load_sources(warehouse, [older, newer])
    assert fetch_sorted_rows(warehouse, "era_journals") == [
        (2018, 1, "Analysis", ["0101", "08"], ["Pure Mathematics", "Computing"], ["1085-337X"]),
        (2018, 2, "General", ["MD"], ["Multidisciplinary"], ["0028-0836"]),
        (2023, 1, "Analysis", ["4904"], ["Pure"], ["1085-3375"]),
    ]


def test_an_unrelated_workbook_is_rejected_with_the_expected_columns(warehouse, tmp_path):
    with pytest.raises(InvalidInputError, match=r"'Item', 'Cost'.*FoR 1 and ISSN 1"):
        read_source(
            warehouse, write_workbook(tmp_path / "budget.xlsx", [[["Item", "Cost"], ["Tea", 2]]])
        )


def test_a_sheet_with_an_outlying_cell_is_rejected_before_allocation(warehouse, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
        book.add_worksheet().write("XFD1000000", "outlier")
    with pytest.raises(InvalidInputError, match="limit of 50,000,000 cells"):
        read_source(warehouse, tmp_path / "far.xlsx")


def test_records_to_classify_need_no_ids(tmp_path):
    papers = read_papers(write_file(tmp_path, "new.csv", "Title,Abstract\nOne,First\nTwo,\n"))
    assert sorted(paper["title"] for paper in papers.values()) == ["One", "Two"]
    assert max(papers) < 0


def test_read_table_returns_text_columns_with_line_numbers(tmp_path):
    labels = write_file(tmp_path, "labels.csv", "Mine\n\nTopic ID;Label\n7; Bones \n\n8;\n")
    assert read_table(labels, ["topic_id"]).to_pylist() == [
        {"topic_id": "7", "label": "Bones", "line": 4},
        {"topic_id": "8", "label": None, "line": 6},
    ]
    headerless = write_file(tmp_path, "list.txt", "10.1000/a\n12\n")
    assert read_table(headerless, ["pmid"], headerless_column="paper")["paper"].to_pylist() == [
        "10.1000/a",
        "12",
    ]
    with pytest.raises(InvalidInputError, match="needs a column called pmid"):
        read_table(labels, ["pmid"])
