import gzip
import json
import re

import pytest

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.fetch.eutils import EutilsClient
from pipeline.fetch.papers import fetch_pmids, fetch_query
from pipeline.fetch.pubmed_sample import fetch_pubmed_sample
from pipeline.fetch.search import search_pmids
from tests.fetch.fake_server import Response, build_article_set, list_loadable_files
from tests.support import get_real_data

ESEARCH, EFETCH, ELINK = (f"eutils/{name}.fcgi" for name in ("esearch", "efetch", "elink"))
ICITE, REPORTER = "icite/pubs", "reporter/publications/search"


def read_cached_bodies(directory):
    return [gzip.decompress(path.read_bytes()).decode() for path in list_loadable_files(directory)]


def read_cached_pmids(directory):
    return sorted(map(int, re.findall(r"<PMID[^>]*>(\d+)", "".join(read_cached_bodies(directory)))))


def read_cached_links(directory):
    links = [
        link
        for text in read_cached_bodies(directory / "reporter")
        for link in json.loads(text)["results"]
    ]
    return [(link["pmid"], link["coreproject"]) for link in links]


def run_search(settings):
    with EutilsClient(settings) as client:
        return search_pmids(client, "a OR b", 100_000)


@pytest.mark.parametrize("paper_count", [9_999, 10_000, 25_000])
def test_search_lists_all_pmids_beyond_the_esearch_limit(server, settings, paper_count):
    server.pmids = list(range(30_000_000, 30_000_000 + 400 * paper_count, 400))
    assert run_search(settings) == server.pmids
    assert all(
        request["term"].startswith("(a OR b) AND") for request in server.requests[ESEARCH][1:]
    )


def test_search_fails_if_listed_pmids_differ_from_the_count(server, settings):
    inflated = Response({"esearchresult": {"count": "10500", "idlist": ["11"] * 9999}})
    server.routes[ESEARCH] = lambda request: (
        server.handle_esearch(request) if "[UID]" in request["term"] else inflated
    )
    with pytest.raises(TopicAtlasError, match=r"counts 10,500 papers .* lists 3\b"):
        run_search(settings)


def test_empty_result_is_rejected_and_ignored_terms_are_logged(server, settings, tmp_path, capsys):
    result = {"count": "0", "idlist": [], "errorlist": {"phrasesnotfound": ["malarya"]}}
    server.queued_responses[ESEARCH] = [Response({"esearchresult": result})]
    with pytest.raises(InvalidInputError, match="no papers"):
        fetch_query("malarya", tmp_path, settings)
    assert "ignored these query terms: malarya" in capsys.readouterr().err


def test_query_exceeding_fetch_limit_is_rejected_before_efetch(server, settings, tmp_path):
    with pytest.raises(
        InvalidInputError, match=r"selects 3 papers, which exceeds fetch_limit \(2\)"
    ):
        fetch_query("q", tmp_path, settings | {"fetch_limit": 2})
    assert not server.requests[EFETCH]


def test_query_downloads_records_references_and_grants(server, settings, tmp_path, capsys):
    server.pmids = list(range(1, 1001))
    directory = fetch_query("q", tmp_path, settings)
    assert read_cached_pmids(directory) == server.pmids
    assert (
        sum(len(json.loads(text)["data"]) for text in read_cached_bodies(directory / "icite"))
        == 1000
    )
    assert len(read_cached_links(directory)) == 1000
    assert not server.requests[ELINK]
    assert re.search(r"1,000 papers .* about 3 MB", capsys.readouterr().err)


RETRYABLE_RESPONSES = [
    Response(""),
    Response("<?xml version='1.0'?>\n<!DOCTYPE PubmedArticleSet>"),
    Response("<eFetchResult><ERROR>Backend failed</ERROR></eFetchResult>"),
    Response("<PubmedArticleSet><error>Backend failed</error></PubmedArticleSet>"),
    Response('{"esearchresult": {"ERROR": "Search Backend failed:\nclosed"}}'),
    Response({"error": "API rate limit exceeded"}),
    Response("<html><body>Down for maintenance</body></html>"),
    Response(build_article_set([11, 12, 13]), truncate_at=200),
    Response("Too many", 429),
    Response("Bad gateway", 502),
]


@pytest.mark.parametrize("response", RETRYABLE_RESPONSES)
def test_transient_failure_is_retried_and_not_cached(server, settings, tmp_path, response):
    reference = fetch_query("q", tmp_path / "reference", settings, related=True)
    for path in (ESEARCH, EFETCH, ELINK, ICITE, REPORTER):
        server.queued_responses[path] = [response]
    assert read_cached_bodies(
        fetch_query("q", tmp_path, settings, related=True)
    ) == read_cached_bodies(reference)
    assert not any(server.queued_responses.values())


def test_xml_entity_declarations_are_rejected(server, settings, tmp_path):
    body = build_article_set(["&pmid;"]).replace(
        "\n", '<!DOCTYPE PubmedArticleSet [<!ENTITY pmid "11">]>'
    )
    server.routes[EFETCH] = lambda _: Response(body)
    with pytest.raises(TopicAtlasError, match="declares the XML entity pmid"):
        fetch_pmids([11], tmp_path, settings)


def test_external_dtd_is_not_requested(server, settings, tmp_path):
    doctype = f'<!DOCTYPE PubmedArticleSet SYSTEM "{server.url}/pubmed.dtd">'
    server.queued_responses[EFETCH] = [Response(build_article_set([11]).replace("\n", doctype))]
    assert read_cached_pmids(fetch_pmids([11], tmp_path, settings)) == [11]
    assert set(server.requests) == {EFETCH, ICITE, REPORTER}
    assert len(server.requests[EFETCH]) == 1


def test_failed_download_resumes_without_repeating_requests(server, settings, tmp_path):
    server.pmids = list(range(1, 1001))
    server.routes[EFETCH] = lambda request: (
        Response("Oops", 500) if request["id"].startswith("801,") else server.handle_efetch(request)
    )
    with pytest.raises(TopicAtlasError, match="HTTP 500 Oops"):
        fetch_query("q", tmp_path, settings)
    assert list_loadable_files(tmp_path) == []
    server.routes[EFETCH] = server.handle_efetch
    server.requests.clear()
    assert read_cached_pmids(fetch_query("q", tmp_path, settings)) == server.pmids
    assert (len(server.requests[ESEARCH]), len(server.requests[EFETCH])) == (0, 1)


def test_completed_query_is_reused_until_refreshed(server, settings, tmp_path, capsys):
    directory = fetch_query("q", tmp_path, settings)
    server.pmids = [12, 14]
    server.requests.clear()
    assert read_cached_pmids(fetch_query(" q ", tmp_path, settings)) == [11, 12, 13]
    assert not server.requests
    assert "--refresh" in capsys.readouterr().err
    assert fetch_query("q", tmp_path, settings, refresh=True) == directory
    assert read_cached_pmids(directory) == [12, 14]
    assert list(tmp_path.iterdir()) == [directory]


def test_refresh_keeps_related_scores(server, settings, tmp_path):
    fetch_query("q", tmp_path, settings, related=True)
    server.pmids = [12, 14]
    directory = fetch_query("q", tmp_path, settings, refresh=True)
    assert "".join(read_cached_bodies(directory / "related")).count("<LinkSet>") == 2


def test_failed_refresh_preserves_the_previous_result(server, settings, tmp_path):
    directory = fetch_query("q", tmp_path, settings)
    server.pmids = [14]
    server.queued_responses[REPORTER] = [Response("", 500)] * 3
    with pytest.raises(TopicAtlasError, match=r"RePORTER .* HTTP 500"):
        fetch_query("q", tmp_path, settings, refresh=True)
    assert read_cached_pmids(directory) == [11, 12, 13]


def test_skipped_datasets_are_added_without_repeating_the_others(server, settings, tmp_path):
    directory = fetch_query("q", tmp_path, settings | {"fetch_without": ["reporter"]})
    assert {path.parent.name for path in list_loadable_files(directory)} == {"records", "icite"}
    server.requests.clear()
    fetch_query("q", tmp_path, settings, related=True)
    assert set(server.requests) == {REPORTER, ELINK}


def test_omitted_pmids_are_requested_again_and_then_logged(server, settings, tmp_path, capsys):
    server.withdrawn_pmids = {12}
    server.queued_responses[EFETCH] = [Response(build_article_set([11]))]
    directory = fetch_pmids([13, 12, 11, 11], tmp_path, settings)
    assert read_cached_pmids(directory) == [11, 13]
    assert "PubMed returned no record (1): 12\n" in capsys.readouterr().err
    assert server.requests[ICITE][0]["pmids"] == "11,13"


def test_empty_responses_are_not_reused(server, settings, tmp_path):
    server.withdrawn_pmids = {11, 12, 13}
    with pytest.raises(TopicAtlasError, match="no record for any"):
        fetch_query("q", tmp_path, settings)
    server.withdrawn_pmids = set()
    assert read_cached_pmids(fetch_query("q", tmp_path, settings)) == [11, 12, 13]


@pytest.mark.parametrize("status", [413, 414])
def test_icite_batch_is_split_if_its_url_is_too_long(server, settings, tmp_path, status):
    server.long_url_status = status
    server.pmids, server.max_url_length = list(range(1000, 1200)), 600
    directory = fetch_query("q", tmp_path, settings)
    records = [
        record
        for text in read_cached_bodies(directory / "icite")
        for record in json.loads(text)["data"]
    ]
    assert [record["pmid"] for record in records] == server.pmids


@pytest.mark.parametrize(("paper_count", "grants_per_paper"), [(200, 60), (2, 1200)])
def test_grant_links_are_complete_and_unique(
    server, settings, tmp_path, paper_count, grants_per_paper
):
    server.pmids, server.grants_per_paper = list(range(1, paper_count + 1)), grants_per_paper
    links = read_cached_links(fetch_query("q", tmp_path, settings))
    assert len(links) == len(set(links)) == paper_count * grants_per_paper


def test_links_of_unrequested_papers_are_rejected(server, settings, tmp_path):
    payload = {"meta": {"total": 1}, "results": [{"coreproject": "R01HL000001", "pmid": 99}]}
    server.routes[REPORTER] = lambda _: Response(payload)
    with pytest.raises(TopicAtlasError, match="not requested"):
        fetch_query("q", tmp_path, settings)


@pytest.mark.parametrize(
    "response",
    [
        Response("<eLinkResult><ERROR>TXCLIENT::readAll EOF</ERROR></eLinkResult>"),
        Response("<eLinkResult><ERROR>TXCLIENT::readAll EOF</ERROR></eLinkResult>", 400),
        Response("<?xml version='1.0'?>\n<!DOCTYPE eLinkResult>"),
        Response("<!DOCTYPE eLinkResult><eLinkResult/>", truncate_at=22),
        Response(""),
    ],
)
def test_unscorable_paper_does_not_affect_its_batch(server, settings, tmp_path, capsys, response):
    server.unscorable_response = response
    server.pmids, server.unscorable_pmids = list(range(1, 21)), {7}
    directory = fetch_query("q", tmp_path, settings, related=True)
    assert "".join(read_cached_bodies(directory / "related")).count("<LinkSet>") == 19
    assert "no related scores (1): 7\n" in capsys.readouterr().err


def test_elink_outage_stops_the_download(server, settings, tmp_path):
    server.pmids = list(range(1, 1001))
    server.unscorable_pmids = set(server.pmids)
    with pytest.raises(TopicAtlasError, match="TXCLIENT"):
        fetch_query("q", tmp_path, settings, related=True)
    assert len(server.requests[ELINK]) < 500


def test_training_sample_has_the_requested_size_and_depends_on_the_seed(server, settings, tmp_path):
    server.pmids, server.withdrawn_pmids = [5000], set(range(1, 5000, 4))

    def fetch_sample(name, seed):
        directory = fetch_pubmed_sample(300, tmp_path / name, settings | {"seed": seed})
        return read_cached_pmids(directory)

    pmids = fetch_sample("a", 1)
    assert len(set(pmids)) == len(pmids) == 300
    assert 2200 < sum(pmids) / 300 < 2800
    assert fetch_sample("b", 1) == pmids != fetch_sample("a", 2)


@pytest.mark.parametrize(
    ("path", "name", "cause"),
    [
        (EFETCH, "eutils-errors/biopython_epost2.xml", "Invalid db name"),
        (EFETCH, "eutils-errors/biopython_esummary8.xml", "Neither query_key"),
        (EFETCH, "eutils-errors/biopython_pubmed3.html", "invalid response"),
        (EFETCH, "eutils-errors/metapub_efetch_empty.xml", "no record for any"),
        (ESEARCH, "esearch/findpapers_esearch.json", "counts 1,834 papers but lists 50"),
        (ELINK, "elink/biopython_old_elink3_scores.xml", "merges"),
        (ELINK, "elink/biopython_elink1_noscores.xml", "without scores"),
    ],
)
def test_recorded_invalid_responses_are_rejected(server, settings, tmp_path, path, name, cause):
    response = Response(get_real_data(f"formats/{name}").read_bytes())
    server.routes[path] = lambda _: response
    with pytest.raises(TopicAtlasError, match=cause):
        fetch_query("q", tmp_path, settings, related=True)


def test_recorded_book_counts_as_a_record(server, settings, tmp_path, capsys):
    book = get_real_data("formats/pubmed-xml/book_20301577.xml").read_bytes()
    server.queued_responses[EFETCH] = [Response(book)]
    directory = fetch_pmids([20301577], tmp_path, settings)
    assert read_cached_bodies(directory / "records") == [book.decode()]
    assert "no record" not in capsys.readouterr().err
