import csv
import io
import json
import math

import pyarrow as pa
import pytest

import pipeline as topicatlas
from pipeline.common.errors import InvalidInputError
from pipeline.stages.topics.assignment import QUERIES, assign_topics
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.new_documents import RECORD_SCHEMA, read_new_documents
from tests.support import create_table, fetch_all, run_cli

UNRELATED_TEXT = (
    "Mortgage rates and household savings after a retreat of the central bank. We estimate how "
    "borrowers refinance their loans when interest rates fall, using a panel of tax returns."
)


@pytest.fixture
def subjects(subject_warehouse):
    with open_warehouse(subject_warehouse) as opened:
        yield opened


def override_table(warehouse, table, query):
    """Shadow a stored table with a temporary one, which `query` may derive from it."""
    rows = warehouse.db.sql(query).to_arrow_table()
    warehouse.db.register("override_rows", rows)
    warehouse.db.execute(f"CREATE TEMP TABLE {table} AS FROM override_rows")


def assign_records(warehouse, *records, **limits):
    table = pa.Table.from_pylist(list(records), RECORD_SCHEMA)
    return assign_topics(warehouse, table, **limits).to_pylist()


def get_topic_id(warehouse, doc_id):
    [(topic_id,)] = fetch_all(
        warehouse, f"SELECT topic_id FROM document_topics WHERE doc_id = {doc_id}"
    )
    return topic_id


def test_assign_accepts_records_and_free_text(subject_warehouse, subjects, tmp_path):
    table, proposal = tmp_path / "new.csv", tmp_path / "plan.txt"
    table.write_text(
        "pmid,title,abstract\n100,Known,\n901,Glacier retreat,Firn and meltwater in fjords.\n"
        "902,Xylophones,\n"
    )
    proposal.write_text("Title\nWe will count mites in hives of honey bees.")
    result = run_cli(
        "assign", table, proposal, "--warehouse", subject_warehouse, "--format", "json"
    )
    rows = json.loads(result.stdout)
    assert [row["topic_id"] for row in rows] == [
        get_topic_id(subjects, 100),
        get_topic_id(subjects, 200),
        None,
        get_topic_id(subjects, 300),
    ]
    assert rows[0]["note"] == "already on the map"
    assert rows[2]["note"] == "shares no word or citation with the map"
    assert " ".join(rows[0]) == (
        "doc_id title topic_id topic_key label parent_label confidence runner_up_id runner_up note"
    )


def test_csv_output_escapes_formulas_and_has_one_neighbor_per_line(subject_warehouse):
    options = ["--warehouse", subject_warehouse, "--format", "csv", "--neighbors", 2]
    result = run_cli("assign", "--text", "=1+1 honey bees", *options)
    [row] = csv.DictReader(io.StringIO(result.stdout))
    assert row["title"] == "'=1+1 honey bees"
    assert row["neighbors"].startswith("'=1+1")
    assert ["doi:10.1000/p3" in line for line in row["neighbors"].splitlines()] == [True, True]


def test_an_unrelated_text_gets_no_topic_unless_its_references_are_on_the_map(subjects):
    unrelated, citing, short = assign_records(
        subjects,
        {"title": UNRELATED_TEXT},
        {"title": UNRELATED_TEXT, "cited": list(range(200, 210))},
        {"title": "moraines"},
        max_neighbors=3,
    )
    assert unrelated["note"] == "unrelated to the papers on the map"
    assert (unrelated["topic_id"], unrelated["confidence"], unrelated["neighbors"]) == (
        None,
        None,
        [],
    )
    assert citing["topic_id"] == short["topic_id"] == get_topic_id(subjects, 200)


def test_atlas_edges_include_coupling(subjects):
    [row] = assign_records(subjects, {"doc_id": 100, "cited": [427, 428]})
    [(direct, coupling)] = fetch_all(subjects, "SELECT direct, coupling FROM map_atlas_factors")
    [(weight,)] = fetch_all(subjects, "SELECT sum(citation_weight) FROM new_edges")
    assert row["topic_id"] == get_topic_id(subjects, 400)
    # 428 and 429 cite 427, and 429 cites 428. Each has 8 references, and the new paper has 2.
    assert weight == pytest.approx(2 * direct + coupling * (1 / 2 + 1 / 2 + 1) / (2 * 8) ** 0.5)


def test_references_to_several_topics_lower_the_confidence(subjects):
    override_table(
        subjects,
        "map_weights",
        "SELECT * REPLACE ('raw' AS weighting, true AS uses_direct, 1 AS citation_factor, "
        "1 AS text_factor) FROM map_weights",
    )
    unanimous, majority, tie = assign_records(
        subjects, {"cited": [400, 401]}, {"cited": [400, 401, 402, 200, 201]}, {"cited": [400, 200]}
    )
    engines, glaciers = get_topic_id(subjects, 400), get_topic_id(subjects, 200)
    assert (unanimous["topic_id"], unanimous["runner_up_id"]) == (engines, None)
    assert (majority["topic_id"], majority["runner_up_id"]) == (engines, glaciers)
    assert unanimous["confidence"] == 1 > majority["confidence"] > tie["confidence"] == 0.5


def test_features_match_a_direct_calculation(subjects):
    assign_records(subjects, {"title": "Honey, polyps and algae"})
    neighbors = fetch_all(
        subjects, "SELECT doc_id // 100, score FROM nearest_papers ORDER BY text_rank LIMIT 50"
    )
    votes = [(subject, score**2 / rank**0.5) for rank, (subject, score) in enumerate(neighbors, 1)]
    terms = fetch_all(
        subjects, "SELECT term, weight / 1000 FROM new_terms JOIN vocabulary USING (term_id)"
    )
    # "honey" occurs only in this topic, which has 30 of the 120 papers.
    log_ratios = {"honey": math.log((1 + 120 / 50) / (1 + 30 / 50))}
    total = sum(weight * log_ratios.get(term, -math.log(1 + 30 / 50)) for term, weight in terms)
    assert fetch_all(
        subjects,
        "SELECT vote_fraction, profile_score FROM topic_features "
        f"WHERE topic_id = {get_topic_id(subjects, 300)}",
    )[0] == pytest.approx(
        (
            sum(vote for subject, vote in votes if subject == 3) / sum(vote for _, vote in votes),
            total / math.sqrt(sum(weight for _, weight in terms)),
        )
    )


def test_a_text_on_an_excluded_subject_is_not_sent_to_another_topic(subjects):
    override_table(
        subjects,
        "edited_documents",
        "SELECT 1 AS edit_id, doc_id, true AS is_excluded FROM range(300, 330) AS ids(doc_id)",
    )
    override_table(subjects, "document_topics", "FROM document_topics WHERE doc_id // 100 != 3")
    bees, loaded, reefs = assign_records(
        subjects,
        {"title": "Honey bees, hives and algae"},
        {"pmid": 300},
        {"title": "Coral reefs, polyps, algae and pollen"},
        max_neighbors=100,
    )
    for row in (bees, loaded):
        assert (row["topic_id"], row["neighbors"]) == (None, [])
        assert row["note"] == "in a topic that was excluded with `curate exclude`"
    assert {paper["doc_id"] // 100 for paper in reefs["neighbors"]} == {1}


def test_references_given_as_text_are_resolved(subjects, tmp_path):
    wos, scopus = tmp_path / "savedrecs.txt", tmp_path / "scopus.csv"
    wos.write_text(
        "FN Clarivate\nVR 1.0\nPT J\nTI Xylophones\n"
        "CR Doe J, 2020, J ICE, V1, P2, DOI 10.1000/p200\nUT WOS:1\nER\n\nEF\n"
    )
    scopus.write_text(
        "Title,Year,EID,References\nZithers,2022,2-s2.0-1,"
        '"Poe A., The safety of early locomotive boilers, J. Steam, 3, pp. 1-9, (2021)"\n'
    )
    override_table(
        subjects,
        "documents",
        "SELECT * REPLACE (if(doc_id = 400, 'The Safety of Early Locomotive Boilers', title) "
        "AS title) FROM documents",
    )
    rows = assign_topics(subjects, read_new_documents([wos, scopus], None)).to_pylist()
    assert {row["title"]: row["topic_id"] for row in rows} == {
        "Xylophones": get_topic_id(subjects, 200),
        "Zithers": get_topic_id(subjects, 400),
    }


def test_a_text_file_of_records_is_not_read_as_free_text(tmp_path):
    table = tmp_path / "saved.txt"
    table.write_text("pmid\ttitle\n1\tOne\n2\tTwo\n")
    assert read_new_documents([table], None)["title"].to_pylist() == ["One", "Two"]


def test_neighbors_omit_retracted_papers_and_the_paper_itself(subjects):
    override_table(
        subjects, "documents", "SELECT * REPLACE (doc_id = 301 AS is_retracted) FROM documents"
    )
    [row] = assign_records(subjects, {"pmid": 300}, max_neighbors=28)
    assert sorted(paper["doc_id"] for paper in row["neighbors"]) == list(range(302, 330))
    similarities = [paper["similarity"] for paper in row["neighbors"]]
    assert similarities == sorted(similarities, reverse=True)


def find_experts(warehouse, names, submitted_names=(), orcids=(), loaded_id=None):
    """Author 1 wrote paper 1 alone, and the first four authors wrote paper 2."""
    tables = {
        "new_papers": (
            "position INT, authors TEXT[], orcids TEXT[], loaded_id INT",
            [(0, list(submitted_names), list(orcids), loaded_id)],
        ),
        "similar_papers": (
            "position INT, doc_id INT, similarity DOUBLE, similarity_rank INT",
            [(0, 1, 1, 1), (0, 2, 0.8, 2)],
        ),
        "documents": (
            "doc_id INT, title TEXT, year INT, doi TEXT",
            [(1, "One", 2020, None), (2, "Two", 2021, None)],
        ),
        "authors": (
            "author_id INT, name TEXT, orcid TEXT",
            [(number, name, f"orcid-{number}") for number, name in enumerate(names, 1)],
        ),
        "document_authors": (
            "doc_id INT, author_id INT",
            [(1, 1), (2, 1), (2, 2), (2, 3), (2, 4), (3, 4)],
        ),
    }
    for table, (columns, rows) in tables.items():
        create_table(warehouse, table, columns, rows)
    return warehouse.fetch_row(f"{QUERIES}/recommendations/experts", max_experts=3)["experts"]


def test_experts_are_scored_by_similarity_and_team_size(warehouse):
    experts = find_experts(warehouse, ["Zed A", "Doe B", "Poe C", "Roe D"])
    # 0.8³ / √4 = 0.256.
    assert [
        (expert["name"], expert["score"], [paper["title"] for paper in expert["papers"]])
        for expert in experts
    ] == [("Zed A", 1.26, ["One", "Two"]), ("Doe B", 0.26, ["Two"]), ("Poe C", 0.26, ["Two"])]


@pytest.mark.parametrize(
    ("submitted", "expected_ids"),
    [
        ({"submitted_names": ["Muller JK", "Wang, Yi", "李明"]}, [3]),
        ({"submitted_names": ["MULLER, J.", "Y. Wang"]}, [3, 4]),
        ({"submitted_names": ["Anna Müller", "Wang Z"], "orcids": ["orcid-3"]}, [1, 2, 4]),
        ({"loaded_id": 3, "submitted_names": ["Jan Müller"]}, [3, 2]),
    ],
)
def test_the_submitted_authors_are_not_experts(warehouse, submitted, expected_ids):
    experts = find_experts(warehouse, ["Müller, Jan", "Yi Wang", "Wang, Lei", "李明"], **submitted)
    assert [expert["author_id"] for expert in experts] == expected_ids


@pytest.mark.parametrize("limits", [{"neighbors": -1}, {"experts": 101}, {"neighbors": "5"}])
def test_an_invalid_limit_is_rejected(subject_warehouse, limits):
    with pytest.raises(InvalidInputError, match=next(iter(limits))):
        topicatlas.open_warehouse(subject_warehouse).assign_topics(texts="Honey bees", **limits)
