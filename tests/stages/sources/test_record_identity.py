import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import write_file
from tests.stages.sources.records import load_records
from tests.support import fetch_all

PREPRINT = {"publication_types": ["preprint"], "year": "2019"}
# Each case has its own title. Its records, and the expected groups of their indices.
CASES = {
    "one DOI in two databases": (
        [{"vendor_id": "wos:1", "doi": "10.5555/a"}, {"vendor_id": "scopus:1", "doi": "10.5555/A"}],
        [[0, 1]],
    ),
    "one database id, once with a DOI": (
        [{"vendor_id": "wos:2", "title": "Early"}, {"vendor_id": "wos:2", "doi": "10.5555/b"}],
        [[0, 1]],
    ),
    "three sources without a common id": (
        [{"vendor_id": "wos:3"}, {"vendor_id": "scopus:3", "doi": "10.5555/c"}, {}],
        [[0, 1, 2]],
    ),
    "two ids of one database": ([{"vendor_id": "wos:4"}, {"vendor_id": "wos:5"}], [[0], [1]]),
    "a record that matches two papers": (
        [{"vendor_id": "wos:6"}, {"vendor_id": "wos:7"}, {"vendor_id": "scopus:6"}],
        [[0], [1], [2]],
    ),
    "two PMIDs with the same title": ([{"pmid": "1"}, {"pmid": "2"}], [[0], [1]]),
    "another first author": ([{"pmid": "3"}, {"authors": ["Quillon B"]}], [[0], [1]]),
    "a conference and a journal version": (
        [{"pmid": "4", "first_page": "10"}, {"vendor_id": "wos:8", "first_page": "77"}],
        [[0], [1]],
    ),
    "two DOIs on the same page": (
        [{"doi": "10.5555/d", "first_page": "9"}, {"doi": "10.5555/e", "first_page": "9"}],
        [[0, 1]],
    ),
    "two DOIs and no other evidence": ([{"doi": "10.5555/f"}, {"doi": "10.5555/g"}], [[0], [1]]),
    "the DOI of a whole supplement": (
        [
            {"vendor_id": "wos:9", "doi": "10.5555/h", "title": "Bees in winter"},
            {"vendor_id": "wos:10", "doi": "10.5555/h", "title": "Violins in summer"},
        ],
        [[0], [1]],
    ),
    "editorials in two journals": (
        [{"title": "Editorial", "journal": name} for name in ("Roofs", "Bees", "Bees")],
        [[0], [1, 2]],
    ),
    "two preprints and their version": (
        [{"pmid": "5"}, {"pmid": "6"} | PREPRINT, {"doi": "10.48550/arxiv.1"}],
        [[0, 1, 2]],
    ),
    "a preprint with two possible versions": (
        [{"pmid": "7"}, {"pmid": "8"}, {"pmid": "9"} | PREPRINT],
        [[0], [1], [2]],
    ),
}


def test_records_merge_only_if_they_describe_one_paper(warehouse, tmp_path):
    defaults = {"year": "2020", "authors": ["Varnhold I"]}
    records = [
        defaults | {"title": f"A study of {name}", "keywords": [name, str(index)]} | record
        for name, (case_records, _) in CASES.items()
        for index, record in enumerate(case_records)
    ]
    load_records(warehouse, tmp_path, records, ["record_documents"])
    groups = fetch_all(
        warehouse,
        """SELECT name, list(indices ORDER BY indices) FROM (
            SELECT min(keywords[1]) AS name, list_sort(list(keywords[2]::INTEGER)) AS indices
            FROM source_records JOIN record_documents USING (source_id, position) GROUP BY doc_id
        ) GROUP BY name""",
    )
    assert dict(groups) == {name: expected for name, (_, expected) in CASES.items()}


def test_a_published_version_takes_over_the_citations_of_its_preprint(warehouse, tmp_path):
    paper = {"title": "Moss on slate roofs in wet climates", "authors": ["Ilse Varnhold"]}
    records = [
        paper | PREPRINT | {"pmid": "1", "abstract": "Moss grows.", "cited_pmids": [3]},
        paper | {"pmid": "2", "year": "2021", "publication_types": ["Journal Article"]},
        {"pmid": "3", "cited_pmids": [1, 2, 90]},
    ]
    load_records(warehouse, tmp_path, records, ["cited_works", "merged_records"])
    columns = "doc_id, pmid, year, abstract, document_type"
    assert fetch_all(warehouse, f"SELECT {columns} FROM documents ORDER BY doc_id") == [
        (2, 2, 2021, "Moss grows.", "article"),
        (3, 3, None, None, None),
    ]
    assert fetch_all(warehouse, "FROM citations ORDER BY ALL") == [(2, 3), (3, 2), (3, 90)]
    assert fetch_all(warehouse, "SELECT pmid, doc_id, rule FROM merged_records ORDER BY pmid") == [
        (1, 2, "preprint"),
        (2, 2, "primary"),
    ]
    assert fetch_all(warehouse, "SELECT pmid, citing_count FROM cited_works") == [(90, 1)]


def test_one_id_with_two_titles_is_an_error_that_names_both_rows(warehouse, tmp_path):
    first = write_file(tmp_path, "first.csv", "id,title\n7,Bees\n1,Moss on roofs\n")
    second = write_file(tmp_path, "second.csv", "id,title\n7,BEES.\n8,Ants\n1,Old violins\n")
    load_sources(warehouse, [first])
    with pytest.raises(InvalidInputError, match=r"first.csv, row 3 .*second.csv, row 4 .*violins"):
        load_sources(warehouse, [second])
    assert fetch_all(warehouse, "SELECT name FROM sources") == [("first.csv",)]
    assert fetch_all(warehouse, "SELECT count(*) FROM source_records") == [(2,)]
