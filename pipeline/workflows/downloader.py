"""Run the downloads that may fail without stopping a run, and retry those that failed before."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from ..common.console import log_info
from ..common.errors import TopicAtlasError
from ..engine.warehouse import Warehouse
from ..fetch import bulk
from ..fetch.cache import has_staged_download
from ..fetch.client import Settings
from ..fetch.errors import ServiceUnavailableError
from ..fetch.openalex import fetch_openalex_sample
from ..fetch.papers import fetch_pmids, fetch_query
from ..fetch.pubmed_sample import fetch_pubmed_sample
from ..stages.sources.loading import LoadMode, Role, load_sources
from ..stages.sources.registry import list_sources
from .failed_downloads import FailedDownload, list_failed_downloads, store_failed_downloads

type QuerySource = Literal["pubmed", "openalex"]


class Downloader:
    """Each `fetch_` method notes its failures, and `load_downloads` stores them."""

    def __init__(self, warehouse: Warehouse, settings: Settings):
        self.settings = settings
        self.cache_directory = (warehouse.path.parent / "downloads").resolve()
        self._warehouse = warehouse
        # The failures of previous runs that this run has not attempted yet.
        self._pending = list_failed_downloads(warehouse)
        self._failures: list[FailedDownload] = []

    def fetch_papers(
        self, query: str | None, pmids: list[int] | None, *, related: bool, refresh: bool
    ) -> Path:
        """Download a PubMed `query` or else `pmids`, with what a previous attempt left out."""
        query = query and " ".join(query.split())
        pmids = pmids and sorted(set(pmids))
        previous = self._remove_pending(lambda row: (row.query, row.pmids) == (query, pmids))
        errors: dict[str, ServiceUnavailableError] = {}
        refresh = refresh or any(row.is_refresh for row in previous)
        related = related or any(row.dataset == "related" for row in previous)
        fetch = partial(fetch_pmids, pmids or []) if query is None else partial(fetch_query, query)
        fetch = partial(fetch, self.cache_directory, self.settings, on_outage=errors.__setitem__)
        directory = fetch(related=related, refresh=refresh)
        if not related and self._has_uncached_scores(directory):
            fetch(related=True)
        is_refresh = refresh and has_staged_download(directory)
        for dataset, error in errors.items():
            download = FailedDownload(dataset, str(directory), query, pmids, is_refresh=is_refresh)
            self._record_failure(download, error)
        return directory

    def fetch_sample(self, size: int, source: str, refresh: bool) -> list[Path]:
        previous = self._remove_pending(lambda row: row.dataset == "training")
        refresh = refresh or any(row.is_refresh for row in previous)
        fetch_sample = fetch_openalex_sample if source == "openalex" else fetch_pubmed_sample
        return self._fetch_optional(
            FailedDownload("training", sample_source=source, sample_size=size, is_refresh=refresh),
            lambda: fetch_sample(size, self.cache_directory, self.settings, refresh=refresh),
        )

    def fetch_era(self, refresh: bool) -> list[Path]:
        self._remove_pending(lambda row: row.dataset == "era")
        return self._fetch_optional(
            FailedDownload("era"),
            lambda: bulk.fetch_era(self.cache_directory, self.settings, refresh=refresh),
        )

    def ensure_era(self, refresh: bool) -> list[Path]:
        """Use a loaded ERA list. `refresh` applies only to a list that was downloaded."""
        sources = list_sources(self._warehouse)
        era_lists = [source for source in sources if source.format == "ERA journal list"]
        is_downloaded = any(source.is_under([self.cache_directory]) for source in era_lists)
        if era_lists and not (refresh and is_downloaded):
            log_info(f"Using the loaded ERA journal list {era_lists[0].name}.")
            return []
        return self.fetch_era(refresh)

    def load_downloads(self, paths: list[Path], role: Role, load_mode: LoadMode = "add") -> None:
        """Record new failures before the load and clear resolved ones after it, for Ctrl-C."""
        stored = [
            row for row in list_failed_downloads(self._warehouse) if row not in self._failures
        ]
        if self._failures:
            store_failed_downloads(self._warehouse, stored + self._failures)
        if paths:
            load_sources(self._warehouse, paths, role=role, load_mode=load_mode, mirror=True)
        store_failed_downloads(self._warehouse, self._pending + self._failures)

    def retry_failed_downloads(self) -> None:
        """Download and load what previous runs lack, unless its papers were unloaded since."""
        current = list_failed_downloads(self._warehouse)
        self._remove_pending(lambda row: row not in current)
        while self._pending:
            pending = self._pending
            try:
                self._retry_download(pending[0])
            except TopicAtlasError as error:
                for download in pending:
                    if download not in self._pending + self._failures:
                        self._record_failure(download, error)
        self.load_downloads([], "study")

    def _has_uncached_scores(self, directory: Path) -> bool:
        """Whether the warehouse has NLM's scores from a cache `directory` that was deleted."""
        scores_directory = directory / "related"
        return not scores_directory.exists() and any(
            source.is_under([scores_directory]) for source in list_sources(self._warehouse)
        )

    def _retry_download(self, download: FailedDownload) -> None:
        log_info(f"Resuming the incomplete download ({download.dataset}).")
        if download.dataset == "era":
            self.load_downloads(self.fetch_era(refresh=False), "training")
        elif download.sample_size and download.sample_source:
            paths = self.fetch_sample(download.sample_size, download.sample_source, refresh=False)
            self.load_downloads(paths, "training")
        else:
            path = self.fetch_papers(download.query, download.pmids, related=False, refresh=False)
            self.load_downloads([path], "study")

    def _fetch_optional(self, download: FailedDownload, fetch: Callable[[], Path]) -> list[Path]:
        if download.dataset in self.settings["fetch_without"]:
            log_info(f"Skipping {download.dataset}, which is in fetch_without.")
            return []
        try:
            return [fetch()]
        except ServiceUnavailableError as error:
            self._record_failure(download, error)
            return []

    def _record_failure(self, download: FailedDownload, error: TopicAtlasError) -> None:
        log_info(str(error))
        self._failures.append(replace(download, error=str(error).partition("\n")[0]))

    def _remove_pending(self, matches: Callable[[FailedDownload], bool]) -> list[FailedDownload]:
        removed = list(filter(matches, self._pending))
        self._pending = [row for row in self._pending if row not in removed]
        return removed
