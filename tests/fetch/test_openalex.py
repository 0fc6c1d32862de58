import gzip
import json
import re

import pytest

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.fetch import openalex as openalex_module
from pipeline.fetch.openalex import fetch_openalex_query, fetch_openalex_sample
from pipeline.fetch.openalex_client import OpenAlexClient
from pipeline.workflows.failed_downloads import list_failed_downloads
from tests.fetch.fake_openalex import WORKS, FakeOpenAlex
from tests.fetch.fake_server import Response, list_loadable_files
from tests.support import fetch_all, get_real_data

API_KEY = "0123456789abcdef"


@pytest.fixture(autouse=True)
def openalex(server):
    return FakeOpenAlex(server)


def read_cached_works(directory):
    bodies = (gzip.decompress(path.read_bytes()) for path in list_loadable_files(directory))
    return [work for body in bodies for work in json.loads(body)["results"]]


@pytest.mark.parametrize("work_count", [1, 200, 250])
def test_search_downloads_every_page(server, openalex, settings, tmp_path, work_count):
    del openalex.works[work_count:]
    directory = fetch_openalex_query(" coral  reef", tmp_path, settings)
    assert read_cached_works(directory) == openalex.works
    assert server.requests[WORKS][0].fields == {
        "search.title_and_abstract": ["coral reef"],
        "sort": ["publication_date"],
        "per_page": ["100"],
        "cursor": ["*"],
    }
    assert "Authorization" not in server.requests[WORKS][0].headers


def test_wildcards_and_filter_are_sent(server, settings, tmp_path):
    first = fetch_openalex_query("coral*", tmp_path, settings | {"openalex_filter": "type:article"})
    request = server.requests[WORKS][0]
    assert request["search.title_and_abstract.exact"] == "coral*"
    assert request["filter"] == "type:article"
    assert fetch_openalex_query("coral*", tmp_path, settings) != first


def test_spent_allowance_is_announced_and_resumes(server, openalex, settings, tmp_path, capsys):
    openalex.credits = 20
    with pytest.raises(TopicAtlasError, match=r"allowance is spent.*midnight UTC.*OPENALEX_API"):
        fetch_openalex_query("q", tmp_path, settings)
    expected = r"costs 30 credits, and its remaining pages 20\..* 1,000, at most 10 .* 2 days"
    assert re.search(expected, capsys.readouterr().err)
    assert len(server.requests[WORKS]) == 3
    openalex.credits = 1000
    assert read_cached_works(fetch_openalex_query("q", tmp_path, settings)) == openalex.works
    assert openalex.credits == 990


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (Response({"error": "Invalid query", "message": "Unbalanced"}, 400), "query: Unbalanced$"),
        (Response({"error": "Plan upgrade required", "message": "Paid"}, 429), "upgrade required"),
        (Response({"error": f"Invalid key {API_KEY}"}, 401), r"key \[key\]\nCheck OPENALEX"),
        (Response({"meta": {"count": 0}, "results": []}), "no works"),
        (Response({"meta": {"count": 10**7}, "results": []}), "exceeds fetch_limit"),
    ],
)
def test_final_errors_are_not_retried(server, settings, tmp_path, monkeypatch, response, message):
    monkeypatch.setenv("OPENALEX_API_KEY", API_KEY)
    server.queued_responses[WORKS] = [response]
    with pytest.raises(TopicAtlasError, match=message):
        fetch_openalex_query("q", tmp_path, settings)
    assert len(server.requests[WORKS]) == 1


def test_rate_limit_is_retried(server, openalex, settings, tmp_path):
    server.queued_responses[WORKS] = [Response({"error": "Too fast"}, 429, {"Retry-After": 1})]
    assert read_cached_works(fetch_openalex_query("q", tmp_path, settings)) == openalex.works


def test_listing_that_ends_early_is_rejected_and_resumes(server, openalex, settings, tmp_path):
    server.queued_responses[WORKS] = [Response({"meta": {"count": 250}, "results": []})]
    with pytest.raises(TopicAtlasError, match="counted 250 works and listed 0"):
        fetch_openalex_query("q", tmp_path, settings)
    assert read_cached_works(fetch_openalex_query("q", tmp_path, settings)) == openalex.works


def test_pubmed_tags_are_rejected_before_any_request(server, settings, tmp_path):
    with pytest.raises(InvalidInputError, match=r"PubMed tag \[dp\]"):
        fetch_openalex_query("benzo[a]pyrene AND 2020[dp]", tmp_path, settings)
    assert not server.requests


def test_api_key_is_only_in_the_header(server, settings, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OPENALEX_API_KEY", f" {API_KEY}\n")
    directory = fetch_openalex_query("q", tmp_path, settings)
    request = server.requests[WORKS][0]
    assert request.headers["Authorization"] == f"Bearer {API_KEY}"
    assert API_KEY not in f"{request.target}{capsys.readouterr()}{read_cached_works(directory)}"
    # Only the client is built. Nothing is sent.
    with OpenAlexClient(settings | {"openalex_url": "https://mirror.invalid"}) as client:
        assert "Authorization" not in client._http_client.headers
    monkeypatch.setenv("OPENALEX_API_KEY", "two\nlines")
    with pytest.raises(InvalidInputError, match="OPENALEX_API_KEY contains whitespace"):
        OpenAlexClient(settings)


def test_sample_has_the_requested_size_despite_overlap(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(openalex_module, "MAX_WORKS_PER_SAMPLE", 120)

    def fetch_ids(name, seed):
        directory = fetch_openalex_sample(150, tmp_path / name, settings | {"seed": seed})
        return {work["id"] for work in read_cached_works(directory)}

    work_ids = fetch_ids("a", 1)
    assert len(work_ids) == 150
    assert fetch_ids("b", 1) == work_ids != fetch_ids("a", 2)


def test_sample_follows_the_query_and_can_finish_on_a_later_day(
    server, openalex, settings, warehouse, run_fetch
):
    settings["fetch_without"] = ["era"]
    openalex.credits = 31
    run_fetch(query="q", query_source="openalex")
    run_fetch(field_training=150)
    assert [row.dataset for row in list_failed_downloads(warehouse)] == ["training"]
    openalex.credits = 1000
    run_fetch(query="q", query_source="openalex")
    assert list_failed_downloads(warehouse) == []
    assert fetch_all(warehouse, "SELECT count(*) FROM documents") == [(250,)]
    assert fetch_all(warehouse, "SELECT count(*) FROM training_documents") == [(150,)]
    assert set(server.requests) == {WORKS}


def test_recorded_works_load(openalex, warehouse, run_fetch):
    page = json.loads(get_real_data("formats/openalex/api_page_findpapers.json").read_bytes())
    openalex.works = page["results"]
    run_fetch(query="q", query_source="openalex")
    assert fetch_all(warehouse, "SELECT count(*) FROM source_records") == [(50,)]
