import zipfile

from pipeline.readers.discovery import discover_files
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import fetch_sorted_rows, write_file

EXPORTED_TOPIC_YEARS = "topic_id,level,label,year,paper_count,share\n"


def test_a_directory_is_searched_by_content_as_well_as_by_name(tmp_path, capsys):
    write_file(tmp_path, "notes.csv", "id,title\n1,Moss\n")
    write_file(tmp_path, "manifest.txt", "101\n102\n")
    write_file(tmp_path, "manifest", {"entries": []})
    write_file(tmp_path, "notes.txt", "Ask about moss.\n")
    export = write_file(tmp_path, "years.csv", EXPORTED_TOPIC_YEARS)
    assert [path.name for path in discover_files(tmp_path)] == ["manifest.txt", "notes.csv"]
    messages = capsys.readouterr().err
    assert "years.csv" in messages
    assert "notes.txt" in messages
    assert export in discover_files(tmp_path, loaded_paths=[str(export)])
    assert discover_files(export) == [export]


def test_the_summary_names_everything_that_was_not_read(warehouse, tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "papers.zip", "w") as archive:
        archive.writestr("notes.csv", "pmid,title,Shelf Mark\n1; 2,Moss,A4\n")
        archive.writestr("README", "Papers on moss.")
        archive.writestr("map.png", b"\x89PNG")
    export = "FN Clarivate\nVR 1.0\nPT J\nTI Ferns\nPM 3\nUT WOS:1\nER\n\nEF\n"
    load_sources(warehouse, [tmp_path / "papers.zip", write_file(tmp_path, "wos.txt", export)])
    assert fetch_sorted_rows(warehouse, "documents", "title") == [("Ferns",), ("Moss",)]
    messages = " ".join(capsys.readouterr().err.split())
    assert "Skipped in papers.zip: README, map.png." in messages
    assert "Columns not read in papers.zip: Shelf Mark." in messages
    assert "several PMIDs (the first is used) in papers.zip: 1." in messages
    assert 'no references in wos.txt. Export as "Plain text file"' in messages
