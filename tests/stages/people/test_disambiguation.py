"""One corpus holds all cases. Each case has its own family name and range of papers."""

from itertools import product
from string import ascii_uppercase

import pytest

from pipeline.common.resources import Resources
from pipeline.workflows.connection import open_warehouse
from tests.stages.people.corpus import build_people, fetch_persons, make_author, make_record
from tests.support import fetch_all

ORCID_A, ORCID_B, ORCID_C, ORCID_D, ORCID_E = (f"0000-0001-0000-000{digit}" for digit in range(5))
KILN = ["Kiln Laboratory, Harbour Polytechnic, Ostwick"]
LOOM = ["Weaving Department, Upland College, Brennerby"]
# Per case: the author lists of its papers, and the expected persons with their papers' indices.
CASES = {
    "Quarles": (
        [["Quarles I"], ["Quarles I."], ["QUARLES I"], ["Quarles, I."]],
        [("Quarles I", [0, 1, 2, 3])],
    ),
    "Ibáñez": (
        [["Ibanez Soto, J"], ["Ibanez-Soto, Jose"], ["Ibáñez-Soto, José"], ["Soto, Jose Ibanez"]],
        [("José Ibáñez-Soto", [0, 1, 2, 3])],
    ),
    "Bürkle": (
        [["Buerkle, Jo"], ["Buerkle, Jo"], ["Bürkle, Jo"], ["Burkle, J"]],
        [("Jo Bürkle", [0, 1, 2, 3])],
    ),
    "Shangguan": (
        [["Shangguan, Xiao-Ming"], ["Shangguan, Xiao Ming"], ["Shangguan XM"], ["Shangguan, Xiao"]],
        [("Xiao-Ming Shangguan", [0, 1, 2]), ("Xiao Shangguan", [3])],
    ),
    "Fenwick": (
        [["Fenwick, Mara"], ["Fenwick, Milo"], ["Fenwick, Moss"]],
        [("Mara Fenwick", [0]), ("Milo Fenwick", [1]), ("Moss Fenwick", [2])],
    ),
    # The initial is compatible with both names, and must not join them.
    "Ormsby": (
        [["Ormsby, Tam", "Vey, Una"], ["Ormsby, T", "Vey, Una"], ["Ormsby, Tove"]],
        [("Tam Ormsby", [0, 1]), ("Tove Ormsby", [2])],
    ),
    "Pellow": (
        [["Pellow, Ann B", "Zorn, Ed"], ["Pellow, Ann", "Zorn, Ed"], ["Pellow, Ann C"]],
        [("Ann B Pellow", [0, 1]), ("Ann C Pellow", [2])],
    ),
    "Gorse": (
        [["Gorse, J. Ruben"], ["Gorse JR"], ["Gorse, Ch."], ["Gorse, Chloe"]],
        [("J. Ruben Gorse", [0, 1]), ("Chloe Gorse", [2, 3])],
    ),
    "Tarrow": (
        [["Tarrow, Lin", "Tarrow, Lin"], ["Tarrow, Lin"]],
        [("Lin Tarrow", [0]), ("Lin Tarrow", [0, 1])],
    ),
    "Halloway": (
        [
            [make_author("Halloway, Kit", orcid=ORCID_A)],
            [make_author("Halloway, Kit", orcid=ORCID_B), "Yew, Bo"],
            ["Halloway, Kit", "Yew, Bo"],
        ],
        [("Kit Halloway", [0]), ("Kit Halloway", [1, 2])],
    ),
    "Marrick": (
        [[make_author(f"{name}, Edda", orcid=ORCID_C)] for name in ("Marrick", "Marrick", "Sloe")],
        [("Edda Marrick", [0, 1, 2])],
    ),
    "Zubov": (
        [[make_author(name, orcid="0000-0002-0000-0001")] for name in ("Zubov, Lev", "Зубов, Лев")]
        + [["Zubov, Lev"]],
        [("Lev Zubov", [0, 1, 2])],
    ),
    # The publisher gave one ORCID iD to both authors of the last paper.
    "Nettle": (
        [
            [make_author("Nettle, Rae", orcid=ORCID_D)],
            [make_author(name, orcid=ORCID_D) for name in ("Nettleby, Gus", "Nettle, Rae")],
        ],
        [("Rae Nettle", [0, 1]), ("Gus Nettleby", [1])],
    ),
    "Dunnock": (
        [
            [make_author("Dunnock, William", vendor_id="scopus:1")],
            [make_author("Dunnock, Bill", vendor_id="scopus:1")],
            [make_author("Dunnock, William", vendor_id="scopus:2")],
        ],
        [("William Dunnock", [0, 1]), ("William Dunnock", [2])],
    ),
    "Sedge": (
        [[make_author("Sedge, Pia", vendor_id=f"openalex:A{n}"), "Rook, Al"] for n in (1, 2)],
        [("Pia Sedge", [0, 1])],
    ),
    # "Chen" is common in this corpus, so the name alone links nothing.
    "Chen Y": (
        [
            ["Chen, Y", "Abernet, Flo"],
            ["Chen, Y", "Abernet, Flo"],
            [make_author("Chen, Y", affiliations=KILN)],
            [make_author("Chen, Y", affiliations=[f"The {KILN[0]}"])],
            [make_author("Chen, Y", affiliations=LOOM)],
            ["Chen, Y"],
        ],
        [("Chen Y", [0, 1]), ("Chen Y", [2, 3]), ("Chen Y", [4]), ("Chen Y", [5])],
    ),
    "Council": (
        [["Council, Sara", "Roof Research Council", "Council of Slaters, Tilers and Thatchers"]],
        [("Sara Council", [0])],
    ),
    # The thesaurus joins two names, but not two ORCID iDs, nor all names that initials abbreviate.
    "Underhill": (
        [["Brook, Peggy"], ["Underhill, Margaret"], ["Brook P"], ["Underhill M"]],
        [("Underhill, Margaret", [0, 1, 2, 3])],
    ),
    "Ketter": (
        [["Ketter, Ada"], ["Ketter, Abe", "Elm, Jo"], ["Ketter A", "Elm, Jo"], ["Quetter A"]],
        [("Ada Ketter", [0]), ("Ketter A", [1, 2, 3])],
    ),
    "Staff": ([["Staff, Editorial"]], []),
}
THESAURUS = {
    "PEGGY BROOK": "Underhill, Margaret",
    "quetter, a.": "Ketter A",
    "Staff, Editorial": None,
    "Kit Halloway": "Kit Halloway",
}
FIRST_IDS = {name: 100 * index for index, name in enumerate(CASES, 1)}
RECORDS = [
    *(
        make_record(FIRST_IDS[name] + index, *authors)
        for name, (author_lists, _) in CASES.items()
        for index, authors in enumerate(author_lists)
    ),
    make_record(1, *(f"Chen, {a}{b}" for a, b in product(ascii_uppercase[:24], "AB"))),
    make_record(10, *(f"Weald, {initial}" for initial in "ABCEFG")),
    *(make_record(doc_id, "Weald, D") for doc_id in range(20, 40)),
    make_record(2, "Chen, Z", cited=["3"]),
    make_record(3, "Chen, Z"),
    make_record(4, "Chen, Z"),
    make_record(5, "Slate Study Group", "Collaborators", "ROOFNET", "et al.", "Sukarto"),
    # Two records of one paper: the longer list has initials, and the other has the details.
    make_record(6, "Tile Consortium", "Ashby R", "Larkin D"),
    make_record(6, make_author("Larkin, Dora", orcid=ORCID_E)),
    # Records of an earlier release have no authorships.
    make_record(7) | {"authors": ["van Oss, Ida K", "[Anonymous]"], "authorships": None},
    make_record(8) | {"authors": ["van Oss IK"], "authorships": None},
    make_record(9) | {"authors": ["Ida van Oss"], "authorships": None},
]


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    directory = tmp_path_factory.mktemp("people")
    with open_warehouse(directory / "w.duckdb", Resources(2 * 10**9, 1), write=True) as warehouse:
        build_people(warehouse, directory, RECORDS, THESAURUS)
        yield warehouse


@pytest.mark.parametrize("name", CASES)
def test_mentions_resolve_to_the_expected_persons(people, name):
    assert fetch_persons(people, name) == [
        (person, [FIRST_IDS[name] + index for index in indices])
        for person, indices in CASES[name][1]
    ]


def test_a_citation_links_a_common_name(people):
    assert fetch_persons(people, "Chen Z") == [("Chen Z", [2, 3]), ("Chen Z", [4])]


def test_a_prolific_sole_author_is_one_person(people):
    assert fetch_persons(people, "Weald D") == [("Weald D", list(range(20, 40)))]


def test_groups_have_no_row_and_positions_index_the_author_list(people):
    assert fetch_all(
        people,
        """
        SELECT doc_id, position, name, orcid FROM document_authors JOIN authors USING (author_id)
        WHERE doc_id IN (5, 6) ORDER BY ALL
        """,
    ) == [(5, 5, "Sukarto", None), (6, 2, "Ashby R", None), (6, 3, "Dora Larkin", ORCID_E)]


def test_names_without_authorships_are_parsed(people):
    assert fetch_persons(people, "Oss") == [("Ida K van Oss", [7, 8, 9])]
    assert fetch_persons(people, "Anonymous") == []


def test_each_orcid_belongs_to_one_person(people):
    query = "SELECT name FROM authors WHERE orcid LIKE '0000-0001-%' ORDER BY orcid"
    assert fetch_all(people, query) == [
        (name,)
        for name in ("Kit Halloway", "Kit Halloway", "Edda Marrick", "Rae Nettle", "Dora Larkin")
    ]


def test_the_result_is_independent_of_record_order_and_thread_count(people, warehouse, tmp_path):
    build_people(warehouse, tmp_path, RECORDS[::-1], THESAURUS)
    query = "FROM document_authors JOIN authors USING (author_id) ORDER BY ALL"
    assert fetch_all(warehouse, query) == fetch_all(people, query)
