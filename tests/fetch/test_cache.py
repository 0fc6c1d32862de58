"""Cache names are an on-disk format: if one changes, users repeat their completed downloads."""

from datetime import date

import pytest

from pipeline.fetch.cache import build_cache_name
from pipeline.fetch.nsf import fetch_nsf
from pipeline.fetch.papers import fetch_query
from pipeline.fetch.ukri import fetch_ukri
from tests.fetch.bulk_sources import PROJECT_ID, publish_ukri


def list_relative_paths(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix() for path in files}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("query", "Coral AND 2020[dp]", "url"), "query-coral-and-2020-dp-2607460e"),
        (("pmids", "", [11, 12], "url"), "pmids-f59b450f"),
    ],
)
def test_cache_names_are_stable(arguments, expected):
    assert build_cache_name(*arguments) == expected


def test_query_cache_layout_is_stable(settings, tmp_path):
    directory = fetch_query("q", tmp_path, settings, related=True)
    assert directory.name == build_cache_name("query", "q", settings["eutils_url"])
    assert list_relative_paths(directory) == {
        ".date.json",
        ".pmids.json",
        "records/records-00001.xml.gz",
        "icite/icite-00001.json.gz",
        "reporter/grants-00001-0.json.gz",
        "related/related-00001.xml.gz",
    } | {
        f"{dataset}/{name}"
        for dataset in ("records", "icite", "reporter", "related")
        for name in (".date.json", ".missing.txt")
    }


def test_nsf_cache_layout_is_stable(server, settings, tmp_path):
    server.nsf_awards = [("1", date(2020, 8, 1))]
    directory = fetch_nsf(tmp_path, settings, "coral", range(2020, 2021))
    assert directory.name == build_cache_name(
        "nsf", "coral", "range(2020, 2021)", settings["nsf_url"]
    )
    assert list_relative_paths(directory) == {
        ".date.json",
        ".missing.txt",
        ".years.json",
        "awards-2020-01-01-2020-12-31-0-0.json.gz",
    }


def test_ukri_cache_layout_is_stable(server, settings, tmp_path):
    publish_ukri(server)
    directory = fetch_ukri(tmp_path, settings)
    assert directory.name == build_cache_name("ukri", "", settings["ukri_url"])
    assert list_relative_paths(directory) == {
        ".date.json",
        ".missing.txt",
        ".replies/publications-1.json.gz",
        ".replies/publications-2.json.gz",
        f".replies/project-{PROJECT_ID}.json.gz",
        "ukri-publications.csv",
    }
