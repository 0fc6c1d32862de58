import os

import pytest

from pipeline.fetch import client
from pipeline.workflows.fetch import FetchRequest, fetch_and_load
from pipeline.workflows.plan import PLAN
from tests.fetch.fake_server import FakeServer


@pytest.fixture
def server(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name in ("NCBI_API_KEY", "OPENALEX_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    fake_server = FakeServer()
    yield fake_server
    fake_server.close()


@pytest.fixture
def sleep_durations(monkeypatch):
    """The seconds of each sleep. Sleeping advances a fake clock and returns immediately."""
    durations = []
    monkeypatch.setattr(client, "monotonic", lambda: sum(durations))
    # The epsilon moves the clock past the deadline despite rounding errors.
    monkeypatch.setattr(
        client.ServiceClient,
        "_sleep_unless_cancelled",
        lambda _, seconds: durations.append(seconds + 1e-9),
    )
    return durations


@pytest.fixture
def settings(server, sleep_durations):
    """Settings in which every service URL points to the loopback server."""
    return PLAN.settings.resolve_values({}) | server.url_settings | {"fetch_attempts": 3}


@pytest.fixture
def run_fetch(warehouse, settings):
    return lambda load_mode="strict", **options: fetch_and_load(
        warehouse, FetchRequest(**options), settings, load_mode
    )
