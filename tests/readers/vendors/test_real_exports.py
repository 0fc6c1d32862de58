"""Real exports give the counts that were made independently, and equal rows across containers."""

import html
import re
from functools import cache

import pytest

from pipeline.common.errors import InvalidInputError
from tests.readers.vendors.samples import read_rows
from tests.support import get_real_data

# Records, abstracts, DOIs and references.
KNOWN_COUNTS = {
    "wos-txt/digital-divide-1.txt.gz": (500, 499, 450, 25132),
    "wos-txt/digital-divide-2.txt.gz": (648, 614, 410, 23671),
    "wos-txt/wosfile-plaintext.txt": (50, 49, 47, 2911),
    "wos-tab/wosfile-utf16.txt": (50, 49, 47, 2911),
    "wos-tab/wosfile-utf8.txt": (50, 49, 47, 2911),
    "wos-tab/tobler.txt": (81, 23, 55, 1589),
    "wos-excel/genai.xls.gz": (469, 355, 444, 0),
    "wos-bib/genai.bib.gz": (469, 355, 444, 18214),
    "wos-bib/weaving.bib": (143, 122, 127, 5479),
    "scopus-csv-old/tobler.csv": (81, 49, 75, 1190),
    "scopus-csv-old/metaknowledge.csv.gz": (220, 204, 160, 10412),
    "scopus-csv-new/chatgpt-2023.zip": (1716, 1093, 1639, 44031),
    "scopus-csv-new/tinyml.csv.zip": (1447, 1447, 1424, 14036),
    "scopus-csv-new/bibx.csv.gz": (581, 581, 551, 16380),
    "same-search/dse-wos.txt": (146, 137, 131, 5050),
    "same-search/dse-scopus.csv.gz": (318, 306, 288, 10431),
    "scopus-ris/bibx.ris.gz": (836, 0, 771, 16542),
    "scopus-ris/tobler.ris": (81, 49, 75, 1190),
    "scopus-ris/asreview.ris": (10, 10, 10, 0),
    "scopus-bib/pybibx.bib.gz": (263, 262, 236, 9653),
    "scopus-bib/pybibx-new.bib": (24, 24, 22, 0),
    "lens/bibliometrix.csv.gz": (1000, 716, 999, 46517),
    "lens/tobler.csv": (252, 70, 217, 1036),
    "openalex-csv/asreview.csv": (9, 9, 9, 629),
    "openalex-csv/bibliometrix.csv": (8, 5, 8, 0),
    "ris/zotero.ris": (10, 8, 10, 0),
    "ris/endnote.ris": (10, 8, 10, 0),
    "ris/wos-genai.ris": (469, 355, 444, 0),
    "ris-embase-ovid/embase.ris": (10, 8, 10, 0),
    "ris-embase-ovid/psycinfo-ovid.ris": (10, 10, 10, 0),
    "bibtex/dse-references.bib": (66, 1, 44, 0),
}


@cache
def read_export(name):
    return read_rows(get_real_data(f"exports/{name}"))


@pytest.mark.parametrize("name", KNOWN_COUNTS)
def test_an_export_gives_its_known_counts(name):
    records = read_export(name)
    abstracts = [record.get("abstract", "[No abstract available]") for record in records]
    *expected_counts, expected_reference_count = KNOWN_COUNTS[name]
    assert [
        len(records),
        len(abstracts) - abstracts.count("[No abstract available]"),
        sum("doi" in record for record in records),
    ] == expected_counts
    reference_count = sum(len(row.get("raw_references", row.get("cited", []))) for row in records)
    # The known counts of Scopus lists also split at "&amp; " and between a reference's authors.
    tolerance = 0.001 if "scopus" in name else 0
    assert reference_count == pytest.approx(expected_reference_count, rel=tolerance)


def test_an_export_with_shifted_columns_is_rejected():
    with pytest.raises(InvalidInputError, match="line 4: the row has 46 fields"):
        read_export("scopus-csv-old/litstudy.csv")


def test_tagged_and_tab_delimited_text_give_equal_rows():
    expected = read_export("wos-txt/wosfile-plaintext.txt")
    assert read_export("wos-tab/wosfile-utf8.txt") == expected
    assert read_export("wos-tab/wosfile-utf16.txt") == expected


SHARED_COLUMNS = (
    "doi year title journal issns volume first_page citation_count keywords affiliations countries"
)


@pytest.mark.parametrize(
    ("first_name", "second_name", "other_columns"),
    [
        (
            "wos-excel/genai.xls.gz",
            "wos-bib/genai.bib.gz",
            "authorships institutions grants publication_types open_access_status",
        ),
        ("wos-excel/genai.xls.gz", "ris/wos-genai.ris", "journal_abbreviation language grants"),
        (
            "scopus-csv-old/tobler.csv",
            "scopus-ris/tobler.ris",
            "authors pmid grants publication_types raw_references",
        ),
    ],
)
def test_containers_agree_on_the_fields_that_both_have(first_name, second_name, other_columns):
    def select_values(name):
        # Web of Science itself removes quotation marks, tags and entities in Excel only.
        return {
            (record["vendor_id"], column): re.sub(
                r"</?i>|\W", "", html.unescape(str(record.get(column)))
            )
            for record in read_export(name)
            for column in f"{SHARED_COLUMNS} {other_columns}".split()
        }

    assert select_values(first_name) == select_values(second_name)
