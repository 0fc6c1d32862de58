"""End-to-end tests from the fake server to the warehouse."""

import gzip
import json
import re
from datetime import date

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.fetch import FetchRequest
from tests.fetch.bulk_sources import (
    publish_citations,
    publish_link_tables,
    publish_pubmed,
    publish_ukri,
)
from tests.fetch.fake_server import Response
from tests.support import fetch_all, get_real_data, run_cli

API_KEY = "0123456789abcdef"


def fetch_sorted_column(warehouse, query):
    return [value for (value,) in fetch_all(warehouse, f"{query} ORDER BY 1")]


def fetch_doc_ids(warehouse):
    return fetch_sorted_column(warehouse, "SELECT doc_id FROM documents")


def test_command_loads_a_query_without_storing_or_printing_the_api_key(
    server, tmp_path, monkeypatch
):
    monkeypatch.setenv("NCBI_API_KEY", API_KEY)
    config_path = tmp_path / "urls.toml"
    config_path.write_text(
        "".join(f'{name} = "{url}"\n' for name, url in server.url_settings.items())
    )
    warehouse_path = tmp_path / "test.duckdb"
    options = ("--config", config_path, "--warehouse", warehouse_path)
    result = run_cli("fetch", "--query", "coral", "--related", *options)
    count_query = """
        SELECT count(title), sum(citation_count), (SELECT count(*) FROM citations),
            (SELECT count(*) FROM grant_links), (SELECT count(*) FROM loaded_related_scores)
        FROM documents
    """
    with open_warehouse(warehouse_path) as warehouse:
        assert fetch_all(warehouse, count_query) == [(3, 21, 6, 3, 6)]
    [request] = server.requests["eutils/efetch.fcgi"]
    assert request["api_key"] == API_KEY
    assert API_KEY not in request.target + result.stdout + result.stderr
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        content = path.read_bytes()
        assert API_KEY.encode() not in (
            gzip.decompress(content) if path.suffix == ".gz" else content
        )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Nothing to fetch"),
        ({"bulk": frozenset({"era"}), "related": True}, "--related requires"),
        ({"query": "q", "years": range(2020, 2021)}, "--years requires"),
    ],
)
def test_options_without_effect_are_rejected(options, message):
    with pytest.raises(InvalidInputError, match=message):
        FetchRequest(**options)


@pytest.mark.parametrize("load_mode", ["strict", "add"])
def test_refresh_removes_papers_absent_from_the_new_result(server, warehouse, run_fetch, load_mode):
    server.pmids = list(range(11, 500))
    run_fetch(query="q")
    server.pmids = [12, 600]
    run_fetch(load_mode, query="q", refresh=True)
    assert fetch_doc_ids(warehouse) == [12, 600]


def test_second_query_requires_add_or_replace(server, warehouse, run_fetch):
    run_fetch(query="one")
    server.pmids = [14]
    with pytest.raises(InvalidInputError, match="--add"):
        run_fetch(query="two")
    run_fetch("replace", query="two")
    assert fetch_doc_ids(warehouse) == [14]


def test_pmid_list_is_fetched(warehouse, run_fetch, tmp_path):
    (tmp_path / "list.txt").write_text("21\r\n\r\n22\r\n21\r\n")
    run_fetch(pmid_file=tmp_path / "list.txt")
    assert fetch_sorted_column(warehouse, "SELECT title FROM documents") == ["Paper 21", "Paper 22"]


def test_updates_extend_the_baseline_without_add(server, warehouse, run_fetch):
    publish_pubmed(server, "baseline", {1: [11], 2: [12]})
    publish_pubmed(server, "updatefiles", {3: [12, 13]})
    run_fetch(bulk=frozenset({"baseline"}))
    run_fetch(bulk=frozenset({"updates"}))
    assert fetch_doc_ids(warehouse) == [11, 12, 13]


def test_updates_after_a_query_require_add(server, run_fetch):
    publish_pubmed(server, "updatefiles", {3: [77]})
    run_fetch(query="q")
    with pytest.raises(InvalidInputError, match="--add"):
        run_fetch(bulk=frozenset({"updates"}))


def test_bulk_links_are_attached_to_loaded_papers(server, warehouse, run_fetch):
    server.grants_per_paper = 0
    server.nsf_awards = [("1234567", date(2020, 5, 1))]
    publish_citations(server, 1, "open_citation_collection.zip")
    publish_link_tables(server, [2020])
    publish_ukri(server)
    run_fetch(query="q")
    run_fetch(bulk=frozenset({"citations", "exporter", "nsf", "ukri"}), years=range(2020, 2021))
    assert fetch_sorted_column(warehouse, "SELECT citing FROM citations WHERE cited = 11") == [
        12,
        13,
    ]
    assert fetch_all(
        warehouse, "SELECT funder, doc_id FROM grant_links NATURAL JOIN grants ORDER BY ALL"
    ) == [("NIH", 11), ("NSF", 11), ("UKRI", 11), ("UKRI", 12)]


def test_training_sample_is_excluded_from_documents(server, warehouse, run_fetch):
    server.files["era"] = get_real_data("era/era2023.xlsx").read_bytes()
    run_fetch(query="q")
    server.pmids = [5000]
    run_fetch(field_training=40)
    assert fetch_doc_ids(warehouse) == [11, 12, 13]
    assert fetch_all(warehouse, "SELECT count(*) FROM training_documents") == [(40,)]
    assert fetch_all(warehouse, "SELECT count(*) FROM era_journals") == [(26_241,)]


def test_recorded_responses_load_with_expected_counts(server, warehouse, run_fetch):
    def replay_response(path, name):
        content = get_real_data(f"formats/{name}").read_bytes()
        server.queued_responses[path] = [Response(content)]
        return content.decode()

    records = replay_response("eutils/efetch.fcgi", "pubmed-xml/findpapers_efetch.xml")
    server.pmids = [*map(int, re.findall(r"<MedlineCitation[^>]*>\s*<PMID[^>]*>(\d+)", records))]
    run_fetch(query="records")
    assert fetch_doc_ids(warehouse) == sorted(server.pmids)
    assert len(server.pmids) == 50

    indicators = json.loads(replay_response("icite/pubs", "icite/api_cfde_older.json"))["data"]
    server.pmids = [record["pmid"] for record in indicators]
    run_fetch("replace", query="references")
    # Five of the 127 records are preprints of five others.
    assert fetch_all(warehouse, "SELECT count(*) FROM documents") == [(122,)]
    published = dict(
        fetch_all(warehouse, "SELECT pmid, doc_id FROM merged_records WHERE rule = 'preprint'")
    )
    pairs = [(record["pmid"], cited) for record in indicators for cited in record["references"]]
    assert len(pairs) == 8381
    pairs = [tuple(published.get(pmid, pmid) for pmid in pair) for pair in pairs]
    expected = {(citing, cited) for citing, cited in pairs if citing != cited}
    assert set(fetch_all(warehouse, "FROM citations")) == expected

    replay_response("eutils/elink.fcgi", "elink/biopython_old_elink1_scores.xml")
    server.pmids = [9298984]
    run_fetch("replace", query="scores", related=True)
    assert fetch_all(warehouse, "SELECT count(*), max(score) FROM loaded_related_scores") == [
        (143, 65259341)
    ]


def test_recorded_grant_links_load(server, warehouse, run_fetch):
    payload = json.loads(get_real_data("formats/reporter/api_publications_cfde.json").read_bytes())

    def handle_reporter(request):
        pmids = request.fields["criteria"]["pmids"]
        links = [link for link in payload["results"] if link["pmid"] in pmids]
        return Response({"meta": payload["meta"] | {"total": len(links)}, "results": links})

    server.routes["reporter/publications/search"] = handle_reporter
    server.pmids = sorted({link["pmid"] for link in payload["results"]})
    run_fetch(query="q")
    assert fetch_all(warehouse, "SELECT count(DISTINCT doc_id) FROM grant_links") == [(406,)]
