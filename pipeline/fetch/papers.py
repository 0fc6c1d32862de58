"""Download the records, references, grants and related scores of a set of papers."""

import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..common.errors import InvalidInputError
from ..common.formatting import format_count, format_list
from .cache import build_cache_name, ensure_directory, load_cached_json, stage_directory
from .client import Settings
from .errors import ServiceUnavailableError
from .eutils import EutilsClient, fetch_records, fetch_related_scores
from .nih import fetch_grant_links, fetch_icite
from .reporting import log_missing_ids, prepare_download, read_missing_ids, write_missing_ids
from .search import check_fetch_limit, search_pmids


class _CostPerPaper(NamedTuple):
    byte_count: int
    seconds: float


# The datasets in download order, by subdirectory name, with approximate costs for the estimate.
DATASET_COSTS = {
    "records": _CostPerPaper(3000, 0.005),
    "icite": _CostPerPaper(400, 0.003),
    "reporter": _CostPerPaper(20, 0.007),
    "related": _CostPerPaper(1500, 0.02),
}
MISSING_ID_DESCRIPTIONS = {
    "records": "PMIDs for which PubMed returned no record",
    "icite": "PMIDs that are not in iCite and have only PubMed's references",
    "related": "PMIDs for which NLM returned no related scores",
}


class _RefreshIncompleteError(Exception):
    """The new download lacks a dataset that the previous one has."""


# Receives the name and the error of a dataset whose service is unavailable.
type OutageHandler = Callable[[str, ServiceUnavailableError], None]


def raise_outage(dataset: str, error: ServiceUnavailableError) -> None:
    raise error


def fetch_query(
    query: str,
    cache_directory: Path,
    settings: Settings,
    *,
    related: bool = False,
    refresh: bool = False,
    on_outage: OutageHandler = raise_outage,
) -> Path:
    """Download the papers of a PubMed `query`. `related` adds NLM's related-article scores."""
    query = " ".join(query.split())
    if not query:
        raise InvalidInputError(
            '--query is empty. Pass a PubMed search, such as "malaria AND 2020[dp]".'
        )
    return _fetch_papers(
        cache_directory / build_cache_name("query", query, settings["eutils_url"]),
        lambda client: search_pmids(client, query, settings["fetch_limit"]),
        settings,
        related,
        refresh,
        on_outage,
    )


def fetch_pmids(
    pmids: Iterable[int],
    cache_directory: Path,
    settings: Settings,
    *,
    related: bool = False,
    refresh: bool = False,
    on_outage: OutageHandler = raise_outage,
) -> Path:
    """Download the papers of `pmids`. `related` adds NLM's related-article scores."""
    unique_pmids = sorted(set(pmids))
    check_fetch_limit(len(unique_pmids), settings["fetch_limit"], "--pmids")
    name = build_cache_name("pmids", "", unique_pmids, settings["eutils_url"])
    return _fetch_papers(
        cache_directory / name, lambda _: unique_pmids, settings, related, refresh, on_outage
    )


def _fetch_papers(
    directory: Path,
    find_pmids: Callable[[EutilsClient], list[int]],
    settings: Settings,
    related: bool,
    refresh: bool,
    on_outage: OutageHandler,
) -> Path:
    """Download each dataset to a subdirectory, so that a later run can add a missing one.

    An outage of any dataset but "records" goes to `on_outage`. A refresh replaces the previous
    download only once it has all of that download's datasets.
    """
    has_related = related or (directory / "related").exists()
    skipped_datasets = {*settings["fetch_without"], *([] if has_related else ["related"])}
    failed_datasets: set[str] = set()

    def fetch_pending_datasets(output_directory: Path) -> None:
        datasets = [
            dataset
            for dataset in DATASET_COSTS
            if dataset not in skipped_datasets | failed_datasets
            and not (output_directory / dataset).exists()
        ]
        if not datasets:
            return
        pmids = load_cached_json(output_directory / ".pmids.json", lambda: find_pmids(client))
        description = f"{format_count(len(pmids), 'paper')} ({format_list(datasets)})"
        prepare_datasets(description, len(pmids), datasets, output_directory)
        for dataset in datasets:
            try:
                _store_dataset(dataset, client, settings, pmids, output_directory)
            except ServiceUnavailableError as error:
                if dataset == "records":
                    raise
                failed_datasets.add(dataset)
                on_outage(dataset, error)

    def populate_directory(staging_directory: Path) -> None:
        fetch_pending_datasets(staging_directory)
        if any((directory / dataset).exists() for dataset in failed_datasets):
            raise _RefreshIncompleteError

    with EutilsClient(settings) as client, suppress(_RefreshIncompleteError):
        ensure_directory(directory, populate_directory, refresh)
        fetch_pending_datasets(directory)  # A reused directory can lack a dataset.
    for dataset, description in MISSING_ID_DESCRIPTIONS.items():
        log_missing_ids(directory / dataset, description)
    return directory


def _store_dataset(
    dataset: str, client: EutilsClient, settings: Settings, pmids: list[int], directory: Path
) -> None:
    without_record = set(map(int, read_missing_ids(directory / "records")))
    requested = [pmid for pmid in pmids if pmid not in without_record]
    with stage_directory(directory / dataset) as staging_directory:
        received = _fetch_dataset(dataset, client, settings, requested, staging_directory)
        write_missing_ids(staging_directory, [pmid for pmid in requested if pmid not in received])


def prepare_datasets(
    description: str, paper_count: int, datasets: list[str], directory: Path
) -> None:
    byte_count = paper_count * sum(DATASET_COSTS[dataset].byte_count for dataset in datasets)
    seconds = paper_count * sum(DATASET_COSTS[dataset].seconds for dataset in datasets)
    prepare_download(description, byte_count, directory, seconds)


def _fetch_dataset(
    dataset: str, client: EutilsClient, settings: Settings, pmids: list[int], directory: Path
) -> set[int]:
    """Return the PMIDs for which the service returned data."""
    if dataset == "records":
        received = fetch_records(client, pmids, directory, "records")
        # EFetch can omit records without an error, so the omitted ones are requested once more.
        omitted = [pmid for pmid in pmids if pmid not in received]
        received |= fetch_records(client, omitted, directory, "again")
        if not received:
            shutil.rmtree(directory)
            raise ServiceUnavailableError(
                f"PubMed returned no record for any of the {len(pmids):,} PMIDs."
            )
        return received
    if dataset == "related":
        return fetch_related_scores(client, pmids, directory)
    if dataset == "icite":
        return fetch_icite(settings, pmids, directory)
    fetch_grant_links(settings, pmids, directory)
    return set(pmids)
