import random
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.common.package import ROOT
from pipeline.stages.sources.loading import load_sources, unload_sources
from pipeline.workflows.connection import open_warehouse
from tests.readers.files import (
    build_article,
    build_article_set,
    build_reference_list,
    build_work,
    fetch_derived_tables,
    fetch_sorted_rows,
    write_file,
)
from tests.support import run_cli


def fetch_ids(warehouse, table="documents"):
    return [doc_id for (doc_id,) in fetch_sorted_rows(warehouse, table, "doc_id")]


@pytest.fixture
def overlapping_files(tmp_path):
    """Files that describe the same few papers under different identifiers."""
    doi = '<ELocationID EIdType="doi">10.1000/a</ELocationID>'
    files = {
        "pubmed.xml": build_article_set(
            build_article(
                1,
                "The full title",
                article_xml=doi,
                pubmed_data_xml=build_reference_list(2, 90, 91),
            )
        ),
        "icite.json": {"data": [{"pmid": 1, "title": "Short", "year": 2001, "citation_count": 4}]},
        "by-doi.csv": "doi,abstract,year,authors\nhttps://doi.org/10.1000/A,Text,1999,Ng; Li\n",
        "works.json": [
            build_work(5, doi="10.1000/a", cites=[6, 70], cited_by_count=9),
            build_work(6, pmid=2, cites=[5], title="Second"),
        ],
        "open_citation_collection.csv": "citing,referenced\n2,92\n1,90\n8,1\n",
        "scores.csv": "doi,neighbor,score\n10.1000/a,2,3\n",
        "grants.csv": "grant,doi\nG-1,10.1000/a\n",
    }
    return [write_file(tmp_path, name, content) for name, content in files.items()]


def test_one_paper_from_several_sources_has_the_most_complete_value_of_each_field(
    warehouse, overlapping_files
):
    load_sources(warehouse, overlapping_files)
    assert fetch_sorted_rows(
        warehouse, "documents", "doc_id, title, abstract, year, authors, citation_count"
    ) == [
        (1, "The full title", "Text", 2001, ["Ng", "Li"], 4),
        (2, "Second", None, None, [], None),
    ]
    # W70 may be PMID 90 or 91 under an alias, so it is not counted in addition to them.
    assert fetch_sorted_rows(warehouse, "citations") == [(1, 2), (1, 90), (1, 91), (2, 1), (2, 92)]
    assert fetch_sorted_rows(warehouse, "loaded_related_scores") == [(1, 2, 3)]
    assert fetch_sorted_rows(warehouse, "grant_links") == [("G1", 1)]


@pytest.mark.parametrize("seed", [1, 2])
def test_any_order_of_loads_and_unloads_equals_a_single_load(
    warehouse, overlapping_files, tmp_path, seed
):
    shuffled = random.Random(seed).sample(overlapping_files, len(overlapping_files))
    for step in (shuffled[:2], shuffled[2:5], shuffled[4:]):
        load_sources(warehouse, step)
    unload_sources(warehouse, [shuffled[3].name])
    with open_warehouse(tmp_path / "fresh.duckdb", write=True) as reference:
        load_sources(reference, [path for path in overlapping_files if path != shuffled[3]])
        assert fetch_derived_tables(warehouse) == fetch_derived_tables(reference)
        assert len(fetch_ids(reference)) >= 2


def test_different_ids_are_never_merged_on_a_shared_doi(warehouse, tmp_path):
    text = "id,doi,title\n1,10.1000/a,One\n2,10.1000/a,Two\nx-3,10.1000/a,Three\n"
    load_sources(
        warehouse,
        [write_file(tmp_path, "a.csv", text), write_file(tmp_path, "b.csv", "citing,cited\nx-3,2")],
    )
    assert fetch_ids(warehouse)[1:] == [1, 2]
    assert fetch_sorted_rows(warehouse, "citations") == [(fetch_ids(warehouse)[0], 2)]


def test_a_second_load_or_a_moved_file_changes_nothing(warehouse, tmp_path):
    path = write_file(tmp_path, "papers.csv", "pmid,title\n1,One\n")
    load_sources(warehouse, [path])
    log = fetch_sorted_rows(warehouse, "step_log WHERE table_name = 'documents'")
    load_sources(warehouse, [path])
    load_sources(warehouse, [path.rename(tmp_path / "moved.csv")], load_mode="strict")
    assert fetch_sorted_rows(warehouse, "sources", "name") == [("moved.csv",)]
    assert fetch_sorted_rows(warehouse, "step_log WHERE table_name = 'documents'") == log


def test_strict_mode_rejects_papers_from_another_input(warehouse, tmp_path):
    first = write_file(tmp_path, "first/a.csv", "pmid,title\n1,One\n")
    other_input = write_file(tmp_path, "other.csv", "pmid,title\n2,Two\n")
    journals = write_file(tmp_path, "era.csv", "Title,FoR 1,ISSN 1\nBones,2101,1234-5678\n")
    load_sources(warehouse, [first.parent], load_mode="strict")
    with pytest.raises(InvalidInputError, match=r"--add.*--replace"):
        load_sources(warehouse, [other_input], load_mode="strict")
    assert fetch_ids(warehouse) == [1]
    load_sources(
        warehouse,
        [journals, write_file(tmp_path, "c.csv", "citing,cited\n1,5\n")],
        load_mode="strict",
    )
    load_sources(warehouse, [other_input], role="training", load_mode="strict")
    assert (fetch_ids(warehouse), fetch_ids(warehouse, "training_documents")) == ([1], [2])
    load_sources(warehouse, [other_input], load_mode="replace")
    assert fetch_sorted_rows(warehouse, "sources", "name, role") == [
        ("era.csv", "study"),
        ("other.csv", "study"),
        ("other.csv", "training"),
    ]


def test_a_changed_directory_replaces_its_previous_load(warehouse, tmp_path):
    directory = tmp_path / "papers"
    deleted_path = write_file(directory, "a.csv", "pmid,title\n1,One\n")
    write_file(directory, "deep/b.csv", "pmid,title\n2,Two\n")
    for name in (".cache/x.json", "b.csv.md5", "README.md"):
        write_file(directory, name, "not data")
    load_sources(warehouse, [directory], load_mode="strict")
    deleted_path.unlink()
    write_file(directory, "deep/b.csv", "pmid,title\n3,Three\n")
    load_sources(warehouse, [directory])
    assert fetch_ids(warehouse) == [1, 3]
    write_file(directory, "c.csv", "pmid,title\n4,Four\n")
    load_sources(warehouse, [directory], load_mode="strict")
    assert fetch_ids(warehouse) == [3, 4]


def test_one_invalid_file_rolls_back_the_load(warehouse, tmp_path):
    path = write_file(tmp_path, "papers.csv", "pmid,title\n1,One\n")
    load_sources(warehouse, [path])
    before = (
        fetch_derived_tables(warehouse),
        fetch_sorted_rows(warehouse, "sources"),
        fetch_sorted_rows(warehouse, "source_records"),
    )
    write_file(tmp_path, "papers.csv", "pmid,title\n2,Changed\n")
    synthetic = pa.table(
        {"pmid": [5], "title": ["Made up"]}, metadata={"topicatlas_synthetic": "1"}
    )
    pq.write_table(synthetic, tmp_path / "demo.parquet")
    expected_errors = {
        write_file(
            tmp_path, "truncated.xml", build_article_set(build_article(3))[:-9]
        ): "truncated.xml",
        write_file(tmp_path, "other_ids.csv", "id,title\n1,Mine\n"): "cannot mix",
        tmp_path / "demo.parquet": "demo.parquet is synthetic",
    }
    for invalid_path, message in expected_errors.items():
        with pytest.raises(InvalidInputError, match=message):
            load_sources(warehouse, [path, invalid_path])
    after = (
        fetch_derived_tables(warehouse),
        fetch_sorted_rows(warehouse, "sources"),
        fetch_sorted_rows(warehouse, "source_records"),
    )
    assert after == before


def test_a_bulk_file_is_filtered_rescanned_and_reported_when_missing(warehouse, tmp_path, capsys):
    links = write_file(
        tmp_path, "open_citation_collection.csv", "citing,referenced\n1,7\n2,8\n3,9\n"
    )
    load_sources(warehouse, [links, write_file(tmp_path, "one.txt", "1\n")])
    assert fetch_sorted_rows(warehouse, "source_citations", "citing") == [(1,)]
    load_sources(warehouse, [write_file(tmp_path, "two.txt", "2\n")])
    moved_links = links.rename(tmp_path / "moved_links")
    load_sources(warehouse, [write_file(tmp_path, "three.txt", "3\n")])
    assert fetch_sorted_rows(warehouse, "citations") == [(1, 7), (2, 8)]
    assert fetch_sorted_rows(warehouse, "uncovered_papers") == [(links.name, 3)]
    assert "1 paper added since, such as 3" in capsys.readouterr().err
    load_sources(warehouse, [moved_links])
    assert fetch_sorted_rows(warehouse, "citations") == [(1, 7), (2, 8), (3, 9)]
    assert not fetch_sorted_rows(warehouse, "uncovered_papers")


def test_commands_log_a_summary_and_a_repeated_load_imports_no_parser(tmp_path):
    path = write_file(tmp_path, "it's é.txt", "1\n2\n2\n")
    options = ("--warehouse", tmp_path / "w.duckdb")
    stderr = run_cli("load", path, *options).stderr
    for expected_text in (
        "as PMID list: 3 records",
        "Merged 1 record",
        "abstract: 0 (0%)",
        "`fetch`",
    ):
        assert expected_text in stderr
    repeat_command = [sys.executable, "-X", "importtime", ROOT / "cli.py", "load", path, *options]
    imports = subprocess.run(
        repeat_command, capture_output=True, encoding="utf-8", check=True
    ).stderr
    assert "Already loaded" in imports
    assert "pygixml" not in imports
    assert "is not loaded" in run_cli("unload", "other.csv", *options, expect=2).stderr
    path.unlink()
    assert "contains 0 papers" in run_cli("unload", path.name, *options).stderr
