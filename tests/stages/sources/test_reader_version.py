import os

import pytest

from pipeline import readers
from pipeline.common.errors import InvalidInputError
from pipeline.stages.sources.loading import load_sources, refresh_outdated_sources
from pipeline.stages.sources.registry import list_outdated_sources
from tests.readers.files import fetch_sorted_rows, write_file

VERSION = readers.READER_VERSION
FILES = {
    "papers.csv": "pmid,title,year\n1,One,2001\n2,Two,2002\n,,2003\n",
    "open_citation_collection.csv": "citing,referenced\n1,7\n2,8\n3,9\n",
    "training.csv": "pmid,title,year\n5,Five,2005\n",
}


@pytest.fixture
def paths(warehouse, tmp_path, monkeypatch):
    """Load FILES as if the reader had extracted no years or links, then increment its version."""
    papers, links, training = (write_file(tmp_path, name, text) for name, text in FILES.items())
    load_sources(warehouse, [papers, links])
    load_sources(warehouse, [training], role="training")
    warehouse.db.execute("UPDATE source_records SET year = NULL; DELETE FROM source_citations")
    monkeypatch.setattr(readers, "READER_VERSION", VERSION + 1)
    return papers, links, training


def test_outdated_sources_are_read_again_with_the_same_metadata(warehouse, paths, capsys):
    expected_sources = fetch_sorted_rows(warehouse, "sources", "* EXCLUDE (reader_version)")
    os.utime(paths[0], ns=(0, 0))
    assert list_outdated_sources(warehouse) == []
    refresh_outdated_sources(warehouse)
    assert fetch_sorted_rows(warehouse, "documents", "doc_id, year") == [(1, 2001), (2, 2002)]
    assert fetch_sorted_rows(warehouse, "training_documents", "doc_id, year") == [(5, 2005)]
    assert fetch_sorted_rows(warehouse, "source_citations", "citing, cited") == [(1, 7), (2, 8)]
    assert len(fetch_sorted_rows(warehouse, "source_records")) == 3
    assert fetch_sorted_rows(warehouse, "sources", "* EXCLUDE (reader_version)") == expected_sources
    assert fetch_sorted_rows(warehouse, "sources", "DISTINCT reader_version") == [(VERSION + 1,)]
    capsys.readouterr()
    table_states = fetch_sorted_rows(warehouse, "table_states")
    refresh_outdated_sources(warehouse)
    assert (capsys.readouterr().err, fetch_sorted_rows(warehouse, "table_states")) == (
        "",
        table_states,
    )


def test_missing_and_changed_files_keep_their_rows_and_are_listed(warehouse, paths):
    papers, _, training = paths
    papers.write_text(FILES[papers.name].replace("One", "Uno"), newline="")
    training.unlink()
    refresh_outdated_sources(warehouse)
    assert fetch_sorted_rows(warehouse, "source_records", "title") == [
        ("Five",),
        ("One",),
        ("Two",),
    ]
    assert list_outdated_sources(warehouse) == ["papers.csv", "training.csv"]
    assert fetch_sorted_rows(warehouse, "citations") == [(1, 7), (2, 8)]


def test_a_load_rereads_outdated_sources_including_moved_ones(warehouse, paths, tmp_path):
    moved_links = paths[1].rename(tmp_path / "links.csv")
    load_sources(warehouse, [moved_links, write_file(tmp_path, "more.csv", "pmid,title\n4,Four\n")])
    assert fetch_sorted_rows(warehouse, "documents", "doc_id, year") == [
        (1, 2001),
        (2, 2002),
        (4, None),
    ]
    assert fetch_sorted_rows(warehouse, "source_citations", "citing") == [(1,), (2,)]
    assert fetch_sorted_rows(warehouse, "sources", "DISTINCT reader_version") == [(VERSION + 1,)]


def test_a_failed_load_rolls_back_the_rereading(warehouse, paths, tmp_path):
    with pytest.raises(InvalidInputError, match="cannot mix"):
        load_sources(warehouse, [write_file(tmp_path, "other.csv", "id,title\n1,Other\n")])
    assert fetch_sorted_rows(warehouse, "source_records", "year") == [(None,)] * 3
    assert fetch_sorted_rows(warehouse, "sources", "DISTINCT reader_version") == [(VERSION,)]
