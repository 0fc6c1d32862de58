"""A table's own entity columns, and thesaurus files, through `load` and `unload`."""

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.sources.loading import load_sources, unload_sources
from tests.support import fetch_all

PAPERS = """\
id,title,journal,keywords,affiliations,institutions,countries,funders
1,Moss,J Moss,moss;mosses;human,"Amber University, Lyon, France. ab@example.org",,,Flint Fund
2,Fern,J Fern,fern,,Univ Amber;Slate Ltd,"DEU, Hong Kong",the Flint Fund;Jet Trust
3,Kelp,J Fern,,Somewhere,,,
4,Reed,J Fern,,,,Atlantis;IN,
"""
THESAURUS = """\
label\treplace by
mosses\tbryophyte
Bryophyte\tmoss
human\t
in\t
j moss\tJournal of Moss
slate ltd\tamber university
jet trust\t
HK\tChina
atlantis\tGreece
"""
ENTITIES_QUERY = "SELECT journal, keywords, countries, institutions, funders FROM documents"


def write_file(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_a_thesaurus_corrects_names_until_it_is_unloaded(warehouse, tmp_path, capfd):
    papers = write_file(tmp_path / "papers.csv", PAPERS)
    load_sources(warehouse, [papers])
    amber, flint = "Amber University", "Flint Fund"
    original = [
        ("J Moss", ["moss", "mosses", "human"], ["FR"], [amber], [flint]),
        ("J Fern", ["fern"], ["DE", "HK"], [amber, "Slate Ltd"], [flint, "Jet Trust"]),
        ("J Fern", [], [], [], []),
        ("J Fern", [], ["IN"], [], []),
    ]
    assert fetch_all(warehouse, ENTITIES_QUERY) == original
    assert fetch_all(
        warehouse, "SELECT DISTINCT weight FROM document_entities WHERE doc_id = 2"
    ) == [(0.5,)]
    assert fetch_all(warehouse, "FROM unparsed_affiliations") == [
        ("Atlantis", True, False, 1),
        ("Somewhere", True, True, 1),
    ]
    assert "no recognized country: 2;" in " ".join(capfd.readouterr().err.split())

    load_sources(warehouse, [write_file(tmp_path / "names.txt", THESAURUS)], load_mode="strict")
    load_sources(warehouse, [papers], load_mode="replace")
    assert fetch_all(warehouse, ENTITIES_QUERY) == [
        ("Journal of Moss", ["moss"], ["FR"], [amber], [flint]),
        ("J Fern", ["fern"], ["CN", "DE"], [amber], [flint]),
        ("J Fern", [], [], [], []),
        ("J Fern", [], ["GR", "IN"], [], []),
    ]
    unload_sources(warehouse, ["names.txt"])
    assert fetch_all(warehouse, ENTITIES_QUERY) == original


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("x,a\na,b\nb,c\nC,A\n", r'names.csv, line 3: replacing "a" by "b" leads to a cycle'),
        ("a,b\nA,c\n", r'line 3: the label "A" already has another replacement in .*line 2\.'),
        ("a,b\n,c\n", "names.csv, row 3: the label is empty"),
    ],
)
def test_an_invalid_thesaurus_names_its_line_and_is_not_stored(warehouse, tmp_path, lines, message):
    path = write_file(tmp_path / "names.csv", f"label,replace by\n{lines}")
    with pytest.raises(InvalidInputError, match=message):
        load_sources(warehouse, [path])
    assert fetch_all(warehouse, "FROM source_thesaurus") == []
