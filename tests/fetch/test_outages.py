"""A service that stays unavailable costs only its own data, until the next run."""

import email
import email.policy
import io
import shutil

import pytest
import xlsxwriter

from pipeline.api.entry_points import open_warehouse, run_all
from pipeline.common.errors import TopicAtlasError
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows import connection
from pipeline.workflows.downloader import Downloader
from pipeline.workflows.failed_downloads import (
    FailedDownload,
    list_failed_downloads,
    list_missing_data,
    store_failed_downloads,
)
from tests.fetch.fake_server import Response
from tests.support import fetch_all

ICITE, REPORTER, ELINK = "icite/pubs", "reporter/publications/search", "eutils/elink.fcgi"


def build_era_workbook():
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["ERA Journal Id", "Title", "FoR 1", "FoR 1 Name", "ISSN 1"])
        sheet.write_row(1, 0, ["1", "Test Letters", "3103", "Ecology", "9900-0008"])
    return buffer.getvalue()


def start_outage(server, *paths):
    for path in paths:
        server.queued_responses[path] = [Response("Down", 503)] * 100


def list_failed_datasets(warehouse):
    return sorted(download.dataset for download in list_failed_downloads(warehouse))


def count_rows(warehouse, *tables):
    return [fetch_all(warehouse, f"SELECT count(*) FROM {table}")[0][0] for table in tables]


def test_missing_data_is_recorded_and_the_next_run_fetches_only_that(
    server, settings, warehouse, run_fetch
):
    tables = ("documents", "citations", "grant_links", "loaded_related_scores", "era_journals")
    server.files["era"] = build_era_workbook()
    start_outage(server, ICITE, ELINK, "era")
    run_fetch(query="q", related=True, field_training=2)
    assert list_failed_datasets(warehouse) == ["era", "icite", "related"]
    assert len(server.requests[ICITE]) == settings["fetch_attempts"]
    assert count_rows(warehouse, *tables) == [3, 0, 3, 0, 0]

    server.queued_responses[ICITE].clear()
    Downloader(warehouse, settings).retry_failed_downloads()
    assert list_failed_datasets(warehouse) == ["era", "related"]

    server.queued_responses.clear()
    server.requests.clear()
    Downloader(warehouse, settings).retry_failed_downloads()
    assert set(server.requests) == {ELINK, "era"}
    assert count_rows(warehouse, *tables, "failed_downloads") == [3, 6, 3, 6, 1, 0]


def test_failed_refresh_keeps_the_previous_papers_until_it_completes(
    server, settings, warehouse, run_fetch
):
    run_fetch(query="q")
    server.pmids = [14]
    start_outage(server, REPORTER)
    run_fetch(query="q", refresh=True)
    assert "refresh was not applied" in list_missing_data(warehouse)[0]["description"]
    assert count_rows(warehouse, "documents", "grant_links") == [3, 3]
    server.queued_responses.clear()
    Downloader(warehouse, settings).retry_failed_downloads()
    assert count_rows(warehouse, "documents", "grant_links", "failed_downloads") == [1, 1, 0]


def test_refresh_keeps_related_scores_after_the_cache_is_deleted(warehouse, run_fetch, tmp_path):
    run_fetch(query="q", related=True)
    shutil.rmtree(tmp_path / "downloads")
    run_fetch(query="q", refresh=True)
    assert count_rows(warehouse, "loaded_related_scores") == [6]


def test_replaced_papers_are_not_retried(server, warehouse, run_fetch, tmp_path):
    (tmp_path / "list.txt").write_text("21\n22\n")
    start_outage(server, REPORTER)
    run_fetch(pmid_file=tmp_path / "list.txt")
    assert list_failed_datasets(warehouse) == ["reporter"]
    server.queued_responses.clear()
    run_fetch("replace", query="q")
    assert count_rows(warehouse, "documents", "failed_downloads") == [3, 0]


def test_loaded_era_list_is_not_downloaded(server, warehouse, run_fetch, tmp_path):
    run_fetch(field_training=2)
    assert list_failed_datasets(warehouse) == ["era"]
    (tmp_path / "era.xlsx").write_bytes(build_era_workbook())
    load_sources(warehouse, [tmp_path / "era.xlsx"])
    assert list_failed_datasets(warehouse) == []
    server.requests.clear()
    run_fetch(field_training=2, refresh=True)
    assert "era" not in server.requests


def test_run_all_marks_every_output_and_then_raises(server, sleep_durations, warehouse_copy):
    with connection.open_warehouse(warehouse_copy, write=True) as warehouse:
        download = FailedDownload("training", sample_source="openalex", sample_size=5)
        store_failed_downloads(warehouse, [download])
    with pytest.raises(TopicAtlasError, match=r"training sample .* HTTP 404"):
        run_all(warehouse=warehouse_copy, settings=server.url_settings)
    handle = open_warehouse(warehouse_copy)
    status = handle.get_status()
    assert len(status.missing_data) == 1
    assert status.reports and all(status.reports.values())
    *pages, email_path = handle.write_reports(eml=True)
    message = email.message_from_bytes(email_path.read_bytes(), policy=email.policy.default)
    texts = [message.get_body([subtype]).get_content() for subtype in ("plain", "html")]
    for text in texts + [page.read_text(encoding="utf-8") for page in pages]:
        assert "The training sample for Fields of Research could not be downloaded." in text
    run_all(warehouse=warehouse_copy, settings={"fetch_without": ["training"]})
    assert not any("Incomplete data" in page.read_text(encoding="utf-8") for page in pages)
