import gzip
import json
import shutil
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.fetch import bulk, ukri
from pipeline.fetch.nsf import fetch_nsf
from tests.fetch.bulk_sources import (
    MISSING_PROJECT_ID,
    publish_citations,
    publish_link_tables,
    publish_pubmed,
    publish_ukri,
)
from tests.fetch.fake_server import Response, compute_md5, list_loadable_files

FIRST_FILE_PATH = "pubmed_files/baseline/pubmed27n0001.xml.gz"


@pytest.fixture
def fetch_baseline(server, settings, tmp_path):
    publish_pubmed(server, "baseline", {1: [11], 2: [12], 3: [13]})
    return lambda file_numbers=None: bulk.fetch_pubmed_files(
        "baseline", tmp_path, settings, file_numbers
    )


def test_only_uncached_files_are_downloaded(server, fetch_baseline, capsys):
    assert [path.name for path in fetch_baseline(range(1, 2))] == ["pubmed27n0001.xml.gz"]
    assert len(fetch_baseline()) == 3
    assert len(server.requests[FIRST_FILE_PATH]) == 1
    assert "2 files: about 80 MB" in capsys.readouterr().err
    with pytest.raises(InvalidInputError, match="baseline has 1-3"):
        fetch_baseline(range(7, 9))


def test_interrupted_transfer_resumes_with_a_range_request(server, fetch_baseline):
    content = server.files[FIRST_FILE_PATH]
    server.queued_responses[FIRST_FILE_PATH] = [Response(content, truncate_at=100)]
    assert fetch_baseline()[0].read_bytes() == content
    assert server.requests[FIRST_FILE_PATH][1].headers["Range"] == "bytes=99-"


@pytest.mark.parametrize("partial_content", [b"wrong start", b"longer than the file" * 100])
def test_partial_file_with_other_content_is_discarded(
    server, fetch_baseline, tmp_path, partial_content
):
    (tmp_path / "pubmed-baseline").mkdir()
    (tmp_path / "pubmed-baseline/.pubmed27n0001.xml.gz.part").write_bytes(partial_content)
    assert fetch_baseline()[0].read_bytes() == server.files[FIRST_FILE_PATH]


def test_download_restarts_if_the_server_ignores_the_range(server, fetch_baseline):
    content = server.files[FIRST_FILE_PATH]
    server.queued_responses[FIRST_FILE_PATH] = [
        Response(content, truncate_at=100),
        Response(content),
    ]
    assert fetch_baseline()[0].read_bytes() == content
    assert len(server.requests[FIRST_FILE_PATH]) == 2


def test_file_with_wrong_checksum_is_not_cached(server, fetch_baseline, tmp_path):
    server.files[f"{FIRST_FILE_PATH}.md5"] = f"MD5(x)= {compute_md5(b'other')}".encode()
    with pytest.raises(TopicAtlasError, match=r"pubmed27n0001\.xml\.gz failed its checksum"):
        fetch_baseline(range(1, 2))
    assert list_loadable_files(tmp_path) == []


def test_download_exceeding_free_disk_space_is_not_started(server, fetch_baseline, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5e6))
    with pytest.raises(TopicAtlasError, match="only 5 MB free"):
        fetch_baseline()
    assert not server.requests[FIRST_FILE_PATH]


def test_latest_citation_snapshot_replaces_the_previous_one(server, settings, tmp_path):
    publish_citations(server, 7, "open_citation_collection.zip")
    bulk.fetch_citation_collection(tmp_path, settings)
    publish_citations(server, 5, "open_citation_collection.csv.zip")
    directory = bulk.fetch_citation_collection(tmp_path, settings)
    assert [path.name for path in list_loadable_files(directory)] == [
        "5-open_citation_collection.csv.zip"
    ]


def test_html_response_for_a_link_table_is_retried(server, settings, tmp_path):
    publish_link_tables(server, [2019, 2020, 2021])
    server.queued_responses["exporter/DownloadFromDocService"] = [Response("<html>Sign in</html>")]
    paths = bulk.fetch_link_tables(tmp_path, settings, range(2020, 2030))
    assert [path.read_bytes() for path in paths] == [
        server.files[str(year)] for year in (2020, 2021)
    ]


def test_nsf_awards_are_complete_despite_unstable_page_order(server, settings, tmp_path):
    server.nsf_awards = [
        *((str(index), date(2020, 1, 1) + timedelta(6 * index)) for index in range(60)),
        *((str(index), date(2020, 8, 1)) for index in range(100, 160)),
    ]
    error_payload = {"serviceNotification": [{"notificationCode": "AwardAPI-004"}]}
    server.queued_responses["nsf/awards.json"] = [Response({"response": error_payload})]
    directory = fetch_nsf(tmp_path, settings, "coral", range(2020, 2021))
    pages = [
        json.loads(gzip.decompress(path.read_bytes())) for path in list_loadable_files(directory)
    ]
    award_ids = {award["id"] for page in pages for award in page["response"]["award"]}
    assert award_ids == {award_id for award_id, _ in server.nsf_awards}
    assert {request["keyword"] for request in server.requests["nsf/awards.json"]} == {"coral"}


def test_incomplete_nsf_dates_are_logged(server, settings, tmp_path, capsys):
    server.nsf_awards = [("1", date(2020, 8, 1))] * 2
    fetch_nsf(tmp_path, settings, years=range(2020, 2021))
    assert "fewer awards than it counted (1): 2020-08-01" in capsys.readouterr().err


@pytest.mark.parametrize("list_page_count", [0, 2000])
def test_ukri_publications_get_the_reference_of_their_project(
    server, settings, tmp_path, capsys, monkeypatch, list_page_count
):
    monkeypatch.setattr(ukri, "PROJECT_LIST_PAGE_COUNT", list_page_count)
    publish_ukri(server)
    [csv_path] = list_loadable_files(ukri.fetch_ukri(tmp_path, settings))
    assert csv_path.read_text(encoding="utf-8").splitlines() == [
        "ProjectReference,FundingOrg,DOI,PMID",
        "MR/T000001/1,MRC,http://dx.doi.org/10.1000/p12,",
        "MR/T000001/1,MRC,,11",
        ",,,13",
    ]
    assert f"did not return (1): {MISSING_PROJECT_ID}" in capsys.readouterr().err


def test_ukri_keyword_without_matches_is_rejected(settings, tmp_path):
    with pytest.raises(InvalidInputError, match="no publications"):
        ukri.fetch_ukri(tmp_path, settings, "nothing")
