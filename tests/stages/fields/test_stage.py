"""The fields stage and its commands, end to end on the test corpus."""

import csv
import io
import json
import shutil
from contextlib import contextmanager

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.common.resources import Resources
from pipeline.engine.job import Job
from pipeline.engine.runner import build_tables
from pipeline.reports.writing import write_reports
from pipeline.stages.fields import inference
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.model_import import import_field_models, remove_imported_models
from tests.stages.fields import corpus
from tests.stages.fields.corpus import CHEMISTRY, MICROBIOLOGY, NEUROSCIENCE, ONCOLOGY, SUBJECTS
from tests.support import fetch_all, run_cli

RESULT_TABLES = ("field_models", "document_fields", "document_field_groups", "field_scores")
TOP_FIELD_QUERY = "SELECT doc_id, field FROM document_fields WHERE method = 'best' AND position = 1"
GROUP_QUERY = "SELECT doc_id, field_group_code FROM document_field_groups"
BROAD_PAPERS = corpus.generate_papers(400)
EDGE_CASE_PAPERS = [
    {"id": 901, "title": "Synapse"},
    {"id": 902, "title": "__label__0 <script>phage</script>\nbiofilm", "journal": "Unlisted"},
    {"id": 903, "journal": "Chemistry"},
    {"id": 904, "title": "?"},
]


@contextmanager
def open_loaded_warehouse(
    directory,
    papers,
    *,
    with_journal_list=True,
    threads=2,
    journal_suffixes=corpus.JOURNAL_SUFFIXES,
):
    directory.mkdir(exist_ok=True)
    rows = [dict.fromkeys(BROAD_PAPERS[0]) | row for row in papers]
    paths = [corpus.write_csv(directory / "papers.csv", rows)]
    if with_journal_list:
        paths.append(corpus.write_journal_list(directory / "era.csv", journal_suffixes))
    with open_warehouse(
        directory / "w.duckdb", Resources(8 * 10**9, threads), write=True
    ) as warehouse:
        load_sources(warehouse, paths)
        yield warehouse


@pytest.fixture(scope="module")
def trained_path(tmp_path_factory):
    with open_loaded_warehouse(
        tmp_path_factory.mktemp("it's broad"), BROAD_PAPERS + EDGE_CASE_PAPERS
    ) as warehouse:
        build_tables(warehouse)
        write_reports(warehouse, warehouse.path.parent)
    return warehouse.path


def query_warehouse(path, query):
    with open_warehouse(path) as warehouse:
        return fetch_all(warehouse, query)


def get_expected_fields(papers):
    return {row["id"]: SUBJECTS[row["subject"]].field for row in papers}


def test_every_paper_with_text_gets_the_field_of_its_content(trained_path):
    expected = get_expected_fields(BROAD_PAPERS) | {
        901: NEUROSCIENCE,
        902: MICROBIOLOGY,
        903: CHEMISTRY,
    }
    assert dict(query_warehouse(trained_path, TOP_FIELD_QUERY)) == expected


def test_papers_get_the_group_of_their_content_with_their_journals_held_out(trained_path):
    expected = {row["id"]: row["subject"] for row in BROAD_PAPERS}
    assert expected.items() <= dict(query_warehouse(trained_path, GROUP_QUERY)).items()
    query = "SELECT true_count, hit_count FROM field_group_scores WHERE field_group IS NULL"
    assert query_warehouse(trained_path, query) == [(320, 320)] * 2


def test_every_model_is_scored_on_one_test_set_per_split(trained_path):
    rows = query_warehouse(
        trained_path, "SELECT split, model, test_count, specialist_f1 FROM field_scores"
    )
    assert len(rows) == 2 * (7 * 2 + 2)
    assert len({(split, count) for split, _, count, _ in rows}) == 2
    assert min(f1 for _, model, _, f1 in rows if model in ("best", "vote_content")) > 0.9


def test_the_report_shows_the_fields_and_what_is_missing(trained_path):
    page = " ".join(trained_path.with_name("fields.html").read_text(encoding="utf-8").split())
    assert "<strong>403</strong> of 404 papers have a field" in page
    assert "had text for the keywords and mesh models" in page
    assert "Not measured: no citation joins two such papers." in page


def test_a_paper_is_scored_by_a_fit_that_excludes_it(tmp_path):
    """A model trained on the mislabelled paper would recognize it by its rare words."""
    papers = corpus.generate_papers(240, codes=list(SUBJECTS), journal_suffixes=["annals"])
    rare_words = " ".join(f"rare{number}" for number in range(40))
    papers[1] |= {"abstract": f"{papers[1]['abstract']} {rare_words}"}  # Document frequency 2.
    mislabelled_paper = papers[0] | {"id": 999, "title": "neuron", "abstract": rare_words}
    with open_loaded_warehouse(
        tmp_path, [*papers, mislabelled_paper], journal_suffixes=["annals"]
    ) as warehouse:
        build_tables(warehouse, ["document_fields"])
        assert dict(fetch_all(warehouse, TOP_FIELD_QUERY)) == get_expected_fields(papers) | {
            999: NEUROSCIENCE
        }


def test_a_resumed_run_on_one_thread_gives_the_same_tables(trained_path, tmp_path, monkeypatch):
    original_commit, committed = Job.commit_partition, []

    def commit_until_interrupted(job, partition):
        if job.step.name == "trained_field_models":
            committed.append(partition)
            if len(committed) == 7:
                raise KeyboardInterrupt
        original_commit(job, partition)

    monkeypatch.setattr(Job, "commit_partition", commit_until_interrupted)
    with open_loaded_warehouse(
        tmp_path, (BROAD_PAPERS + EDGE_CASE_PAPERS)[::-1], threads=1
    ) as warehouse:
        with pytest.raises(KeyboardInterrupt):
            build_tables(warehouse, RESULT_TABLES)
        build_tables(warehouse, RESULT_TABLES)
        assert len(committed) == 23 + 1
        for table in RESULT_TABLES:
            query = f"FROM {table} ORDER BY ALL"
            assert fetch_all(warehouse, query) == query_warehouse(trained_path, query)


def test_training_records_classify_a_narrow_corpus_without_joining_it(tmp_path):
    narrow_papers = corpus.generate_papers(220, first_id=1000, codes=["1112"] * 9 + ["0305"])
    with open_loaded_warehouse(tmp_path, narrow_papers) as warehouse:
        build_tables(warehouse, RESULT_TABLES)
        with pytest.raises(InvalidInputError, match=r"too narrow.*--training"):
            inference.require_models(warehouse)
        load_sources(
            warehouse, [corpus.write_csv(tmp_path / "broad.csv", BROAD_PAPERS)], role="training"
        )
        build_tables(warehouse, RESULT_TABLES)
        assert dict(fetch_all(warehouse, TOP_FIELD_QUERY)) == get_expected_fields(narrow_papers)


def test_imported_models_persist_without_their_source_until_removed(trained_path, tmp_path):
    source_path = shutil.copy(trained_path, tmp_path / "source.duckdb")
    papers = corpus.generate_papers(12, first_id=1000, codes=["0305", "MD"])
    with open_loaded_warehouse(tmp_path, papers, with_journal_list=False) as warehouse:
        import_field_models(warehouse, source_path)
        source_path.unlink()
        build_tables(warehouse)
        assert dict(fetch_all(warehouse, TOP_FIELD_QUERY)) == get_expected_fields(papers)
        assert dict(fetch_all(warehouse, GROUP_QUERY)) == {
            row["id"]: row["subject"] for row in papers
        }
        assert tmp_path / "fields.html" in write_reports(warehouse, tmp_path)
        assert "imported from source.duckdb" in (tmp_path / "fields.html").read_text("utf-8")
        # Models that a format-1 warehouse imported include none for groups.
        warehouse.db.execute("DELETE FROM imported_field_models WHERE model = 'group'")
        warehouse.mark_changed("imported_field_models")
        build_tables(warehouse)
        write_reports(warehouse, tmp_path)
        assert dict(fetch_all(warehouse, TOP_FIELD_QUERY)) == get_expected_fields(papers)
        assert "include none for groups" in (tmp_path / "fields.html").read_text("utf-8")
        for invalid_path, cause in (
            (warehouse.path, "from itself"),
            (source_path, "no warehouse at"),
        ):
            with pytest.raises(InvalidInputError, match=cause):
                import_field_models(warehouse, invalid_path)
        remove_imported_models(warehouse)
        build_tables(warehouse, RESULT_TABLES)
        assert fetch_all(warehouse, TOP_FIELD_QUERY) == []


def test_models_of_synthetic_papers_are_rejected_for_real_papers(trained_path, tmp_path):
    with open_warehouse(shutil.copy(trained_path, tmp_path / "demo.duckdb"), write=True) as demo:
        demo.db.execute("UPDATE sources SET is_synthetic = true")
    with (
        open_loaded_warehouse(tmp_path, BROAD_PAPERS[:5]) as warehouse,
        pytest.raises(InvalidInputError, match="on synthetic"),
    ):
        import_field_models(warehouse, demo.path)


def test_classify_labels_new_records_and_changes_nothing(trained_path, tmp_path):
    rows = [
        {"id": 1, "title": "=ligand catalyst", "journal": corpus.GENERAL_JOURNAL},
        {"id": 2, "title": "Tumour\nmetastasis", "journal": ""},
        {"id": 3, "title": "...", "journal": ""},
    ]
    original_bytes = trained_path.read_bytes()
    result = run_cli(
        "classify", corpus.write_csv(tmp_path / "new.csv", rows), "--warehouse", trained_path
    )
    output_rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [row["field"] for row in output_rows] == [CHEMISTRY, ONCOLOGY, ""]
    assert [row["field_group_code"] for row in output_rows] == ["0305", "1112", ""]
    assert output_rows[0]["title"] == "'=ligand catalyst"
    assert output_rows[2]["reason"] == "The record has no text."
    assert trained_path.read_bytes() == original_bytes


@pytest.mark.parametrize("method", ["best", "vote"])
def test_classify_reproduces_the_stored_fields_of_loaded_papers(trained_path, tmp_path, method):
    output, papers = tmp_path / "it's.json", trained_path.with_name("papers.csv")
    run_cli("classify", papers, "--warehouse", trained_path, "--output", output, "--method", method)
    rows = json.loads(output.read_text(encoding="utf-8"))
    actual = [(row["doc_id"], row["field"], row["probability"]) for row in rows if row["field"]]
    query = f"SELECT doc_id, field, probability FROM document_fields WHERE method = '{method}'"
    assert len(actual) >= 400 and actual == query_warehouse(trained_path, query)


def test_classify_records_returns_a_table_and_shadows_no_stored_table(trained_path):
    with open_warehouse(trained_path) as warehouse:
        records = warehouse.db.sql("FROM documents WHERE doc_id = 901").to_arrow_table()
        classified = inference.classify_records(warehouse, records, "best")
        assert classified["field"].to_pylist() == [NEUROSCIENCE]
        assert inference.classify_records(warehouse, records[:0], "best") == classified[:0]
        assert len(fetch_all(warehouse, TOP_FIELD_QUERY)) == 403


def test_classify_does_not_overwrite_its_input(trained_path):
    papers = trained_path.with_name("papers.csv")
    result = run_cli("classify", papers, "--warehouse", trained_path, "--output", papers, expect=2)
    assert "would overwrite an input" in result.stderr


def test_nearest_words_and_analogies(trained_path):
    def list_words(*arguments):
        lines = run_cli(*arguments, "--warehouse", trained_path).stdout.splitlines()[2:]
        return {line.split()[0] for line in lines}

    assert list_words("nearest-words", "Neurón", "--count", 3) == {"synapse", "cortex", "dopamine"}
    analogies = list_words("analogies", "tumour", "carcinoma", "phage", "--count", 3)
    assert analogies == {"bacterium", "biofilm", "antibiotic"}
    with open_warehouse(trained_path) as warehouse:
        for kind, cause in (("title", "no vector for 'zebra'"), ("mesh", "no mesh model")):
            with pytest.raises(InvalidInputError, match=cause):
                inference.find_nearest_words(warehouse, kind, ["zebra"], [1], 3)
