import pytest

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.fetch.client import ServiceClient
from pipeline.fetch.eutils import EutilsClient
from pipeline.fetch.nih import REPORTER
from pipeline.fetch.ukri import GATEWAY
from pipeline.workflows.plan import PLAN
from tests.fetch.fake_server import Response

API_KEY = "0123456789abcdef"


def send_pings(client, request_count=1):
    with client:
        return [
            client.send_request("ping", bytes.decode, data={"x": 1}) for _ in range(request_count)
        ]


@pytest.fixture(autouse=True)
def ping_endpoints(server):
    server.files |= {f"{name}/ping": b"pong" for name in ("eutils", "reporter", "ukri")}


@pytest.mark.parametrize(("api_key", "max_rate"), [("", 3), (API_KEY, 10)])
def test_pubmed_requests_respect_the_rate_limit(
    settings, sleep_durations, monkeypatch, api_key, max_rate
):
    monkeypatch.setenv("NCBI_API_KEY", api_key)
    send_pings(EutilsClient(settings), request_count=max_rate + 1)
    assert 1 < sum(sleep_durations) < 1.2


def test_backoff_doubles_and_the_final_error_names_the_cause(server, settings, sleep_durations):
    server.queued_responses["eutils/ping"] = [Response("Gateway \x1b[2J gone", 502)] * 4
    with pytest.raises(TopicAtlasError, match=r"eutils_url = .* HTTP 502 Gateway \[2J gone"):
        send_pings(EutilsClient(settings | {"fetch_attempts": 4}))
    assert sleep_durations == pytest.approx([1, 2, 4])


def test_backoff_is_capped_at_sixty_seconds(server, settings, sleep_durations):
    server.queued_responses["eutils/ping"] = [Response("Bad gateway", 502)] * 8
    assert send_pings(EutilsClient(settings | {"fetch_attempts": 9})) == ["pong"]
    assert sleep_durations == pytest.approx([1, 2, 4, 8, 16, 32, 60, 60])


def test_http_400_is_final_for_other_services(server, settings):
    server.queued_responses["reporter/ping"] = [Response("Bad request", 400)]
    with pytest.raises(TopicAtlasError, match="HTTP 400"):
        send_pings(ServiceClient(REPORTER, settings))
    assert len(server.requests["reporter/ping"]) == 1


@pytest.mark.parametrize(
    "body",
    [
        f"<!DOCTYPE a SYSTEM '{'x' * 400}'><a><ERROR> Viewer &amp; backend\ntimeout </ERROR></a>",
        '{"header": {}, "esearchresult": {"ERROR": "Viewer & backend\ntimeout"}}',
        "<html><head><title>Viewer &amp; backend timeout</title><style>p {}</style></head></html>",
    ],
)
def test_eutils_http_400_is_retried_and_only_its_error_text_is_printed(server, settings, body):
    server.queued_responses["eutils/ping"] = [Response(body, 400)] * 5
    with pytest.raises(TopicAtlasError, match="failed: HTTP 400 Viewer & backend timeout\n"):
        send_pings(EutilsClient(settings))
    assert send_pings(EutilsClient(settings)) == ["pong"]


@pytest.mark.parametrize(
    ("service", "headers", "seconds"), [(REPORTER, {"Retry-After": 17}, 17), (GATEWAY, {}, 30)]
)
def test_http_429_delays_the_next_request(
    server, settings, sleep_durations, service, headers, seconds
):
    server.queued_responses[f"{service.url_setting.removesuffix('_url')}/ping"] = [
        Response("", 429, headers)
    ]
    assert send_pings(ServiceClient(service, settings)) == ["pong"]
    assert sum(sleep_durations) == pytest.approx(seconds)


def test_excessive_retry_after_stops_the_download(server, settings):
    server.queued_responses["eutils/ping"] = [Response("", 429, {"Retry-After": 7200})]
    with pytest.raises(TopicAtlasError, match="delay of 2 hours"):
        send_pings(EutilsClient(settings))


def test_oversized_response_is_rejected(settings, monkeypatch):
    monkeypatch.setattr("pipeline.fetch.client.MAX_RESPONSE_BYTES", 3)
    with pytest.raises(TopicAtlasError, match="exceeds the limit"):
        send_pings(EutilsClient(settings))


def test_invalid_api_key_is_final_and_is_not_printed(server, settings, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", API_KEY)
    server.queued_responses["eutils/ping"] = [
        Response({"error": "API key invalid", "api-key": API_KEY}, 400)
    ]
    with pytest.raises(TopicAtlasError, match="API key invalid") as error_info:
        send_pings(EutilsClient(settings))
    assert API_KEY not in str(error_info.value)
    assert len(server.requests["eutils/ping"]) == 1


def test_redirects_are_not_followed_with_an_api_key(server, settings, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", API_KEY)
    server.queued_responses["eutils/ping"] = [
        Response("", 307, {"Location": f"{server.url}/ukri/ping"})
    ]
    with pytest.raises(TopicAtlasError, match="HTTP 307"):
        send_pings(EutilsClient(settings))
    assert not server.requests["ukri/ping"]


def test_api_key_is_omitted_for_other_hosts(settings, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", API_KEY)
    # Only the request body is built. Nothing is sent.
    with EutilsClient(settings | {"eutils_url": "https://mirror.invalid"}) as client:
        assert API_KEY not in client.build_form().values()


@pytest.mark.parametrize("url", ["file:///data", "http://me:pw@host", "http://host/?key=1"])
def test_url_setting_rejects_other_schemes_credentials_and_query_strings(url):
    with pytest.raises(InvalidInputError, match="eutils_url"):
        PLAN.settings.validate_values({"eutils_url": url}, "--set")
