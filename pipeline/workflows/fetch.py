"""Download papers and bulk sources, and load them into a warehouse."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count, format_list
from ..engine.warehouse import Warehouse
from ..fetch import bulk
from ..fetch.client import Settings
from ..fetch.nsf import fetch_nsf
from ..fetch.openalex import QUERY_CACHE_PREFIX, fetch_openalex_query
from ..fetch.search import check_fetch_limit
from ..fetch.ukri import fetch_ukri
from ..stages.sources.loading import LoadMode
from ..stages.sources.registry import list_sources
from .downloader import Downloader, QuerySource
from .transient_input import read_records


@dataclass(frozen=True)
class FetchRequest:
    """The options of `fetch`. An option that would have no effect raises InvalidInputError."""

    query: str | None = None
    query_source: QuerySource | None = None
    pmid_file: Path | None = None
    related: bool = False
    field_training: int | None = None
    bulk: frozenset[str] = frozenset()
    files: range | None = None
    years: range | None = None
    keyword: str = ""
    refresh: bool = False

    @property
    def has_paper_selection(self) -> bool:
        return self.query is not None or self.pmid_file is not None

    def __post_init__(self) -> None:
        if not (self.has_paper_selection or self.field_training or self.bulk):
            raise InvalidInputError(
                "Nothing to fetch. Pass --query, --pmids, --field-training or --bulk."
            )
        if self.related and not self.has_paper_selection:
            raise InvalidInputError("--related requires --query or --pmids.")
        if self.query_source and self.query is None and not self.field_training:
            raise InvalidInputError("--query-source requires --query or --field-training.")
        if self.related and self.query_source == "openalex" and not self.pmid_file:
            raise InvalidInputError("--related requires PubMed, not --query-source openalex.")
        for option, value, bulk_sources in (
            ("--files", self.files, ("baseline", "updates")),
            ("--years", self.years, ("exporter", "nsf")),
            ("--keyword", self.keyword, ("nsf", "ukri")),
        ):
            if value and self.bulk.isdisjoint(bulk_sources):
                alternatives = format_list((f"--bulk {source}" for source in bulk_sources), "or")
                raise InvalidInputError(f"{option} requires {alternatives}.")


def fetch_and_load(
    warehouse: Warehouse,
    request: FetchRequest,
    settings: Settings,
    load_mode: LoadMode,
    before_training: Callable[[], None] = lambda: None,
) -> None:
    """Download and load `request`, then whatever previous runs failed to download.

    Optional data whose service is unavailable is recorded in `failed_downloads`.
    """
    check_fetch_limit(request.field_training or 0, settings["fetch_limit"], "--field-training")
    downloader = Downloader(warehouse, settings)
    cache_directory = downloader.cache_directory
    paths = _fetch_papers(downloader, request)
    paths += _fetch_bulk_sources(request, cache_directory, settings)
    if "era" in request.bulk:
        paths += downloader.fetch_era(request.refresh)
    # Bulk downloads extend the PubMed files already loaded, so they do not require --add.
    is_bulk_only = not request.has_paper_selection
    if load_mode == "strict" and is_bulk_only and _has_pubmed_files(warehouse, cache_directory):
        load_mode = "add"
    downloader.load_downloads(paths, "study", load_mode)
    before_training()
    if request.field_training:
        source = request.query_source or _infer_sample_source(warehouse, request)
        paths = downloader.fetch_sample(request.field_training, source, request.refresh)
        if "era" not in request.bulk:
            paths += downloader.ensure_era(request.refresh)
        downloader.load_downloads(paths, "training")
    downloader.retry_failed_downloads()


def _fetch_papers(downloader: Downloader, request: FetchRequest) -> list[Path]:
    options = {"related": request.related, "refresh": request.refresh}
    paths = []
    if request.pmid_file:
        paths.append(downloader.fetch_papers(None, _read_pmids(request.pmid_file), **options))
    if request.query is not None and request.query_source == "openalex":
        paths.append(
            fetch_openalex_query(
                request.query,
                downloader.cache_directory,
                downloader.settings,
                refresh=request.refresh,
            )
        )
    elif request.query is not None:
        paths.append(downloader.fetch_papers(request.query, None, **options))
    return paths


def _infer_sample_source(warehouse: Warehouse, request: FetchRequest) -> QuerySource:
    """A sample that is requested after its query comes from the service of that query."""
    has_openalex_query = any(
        Path(source.path).parent.name.startswith(QUERY_CACHE_PREFIX)
        for source in list_sources(warehouse)
    )
    return "openalex" if has_openalex_query and not request.has_paper_selection else "pubmed"


def _has_pubmed_files(warehouse: Warehouse, cache_directory: Path) -> bool:
    """Whether `warehouse` has loaded baseline or update files from `cache_directory`."""
    directories = [
        bulk.get_pubmed_directory(kind, cache_directory) for kind in bulk.PUBMED_REMOTE_DIRECTORIES
    ]
    return any(source.is_under(directories) for source in list_sources(warehouse))


def _read_pmids(path: Path) -> list[int]:
    pmids = read_records([path])["pmid"]
    if pmids.null_count == len(pmids):
        raise InvalidInputError(
            f"{path} contains no PMIDs. Expected one PMID per line, or a table with a pmid column."
        )
    if pmids.null_count:
        log_info(f"{path}: skipping {format_count(pmids.null_count, 'paper')} without a PMID.")
    return list(pmids.drop_null().to_pylist())


def _fetch_bulk_sources(
    request: FetchRequest, cache_directory: Path, settings: Settings
) -> list[Path]:
    keyword, years, refresh = request.keyword, request.years, request.refresh
    paths = []
    for kind in bulk.PUBMED_REMOTE_DIRECTORIES:
        if kind in request.bulk:
            paths += bulk.fetch_pubmed_files(kind, cache_directory, settings, request.files)
    if "citations" in request.bulk:
        paths.append(bulk.fetch_citation_collection(cache_directory, settings))
    if "exporter" in request.bulk:
        paths += bulk.fetch_link_tables(cache_directory, settings, years, refresh=refresh)
    if "nsf" in request.bulk:
        paths.append(fetch_nsf(cache_directory, settings, keyword, years, refresh=refresh))
    if "ukri" in request.bulk:
        paths.append(fetch_ukri(cache_directory, settings, keyword, refresh=refresh))
    return paths
