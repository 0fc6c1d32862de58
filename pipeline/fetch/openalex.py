"""Download the works of an OpenAlex search, or a random sample of OpenAlex.

Requests have no `select` parameter, so the cache has every field that a later reader may extract.
"""

import re
import shutil
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..common.progress import show_progress
from .cache import build_cache_name, ensure_directory, send_cached_request, to_hidden_path
from .client import Settings, parse_json
from .errors import ServiceUnavailableError
from .openalex_client import OpenAlexClient
from .reporting import prepare_download
from .search import check_fetch_limit

QUERY_CACHE_PREFIX = "openalex-query"
WORKS_PER_PAGE = 100
CREDITS_PER_SEARCH_PAGE = 10
MAX_WORKS_PER_SAMPLE = 10_000
MAX_REDUNDANT_SAMPLES = 5
# The ERA list labels journals, and works of these kinds are mostly in journals.
SAMPLE_FILTER = "type:article|review,has_references:true"
MIN_RECEIVED_FRACTION = 0.95  # OpenAlex changes during a download.
# Approximate values for the size and duration estimates.
BYTES_PER_WORK = 4000
SECONDS_PER_WORK = 0.015
_PUBMED_TAG = re.compile(
    r"\[(?:ad|affiliation|all(?: fields)?|au|author|dp|edat|journal|la|language|majr|mesh[\w :]*"
    r"|mh(?::noexp)?|pdat|pmid|pt|publication \w+|date - \w+|sb|sh|ta|text word|ti|tiab|title"
    r"|title/abstract|tw|uid)\]",
    re.IGNORECASE,
)


class _Page(NamedTuple):
    total_count: int  # Of all pages.
    work_ids: set[str]
    next_cursor: str | None


def fetch_openalex_query(
    query: str, cache_directory: Path, settings: Settings, *, refresh: bool = False
) -> Path:
    """Download the works whose title or abstract matches `query`."""
    query = " ".join(query.split())
    params = _build_search_params(query, settings["openalex_filter"].strip())

    def populate_directory(directory: Path) -> None:
        with OpenAlexClient(settings, query) as client:
            _fetch_search(client, params, directory, settings["fetch_limit"])

    name = build_cache_name(
        QUERY_CACHE_PREFIX, query, params.get("filter"), settings["openalex_url"]
    )
    return ensure_directory(cache_directory / name, populate_directory, refresh)


def fetch_openalex_sample(
    sample_size: int, cache_directory: Path, settings: Settings, *, refresh: bool = False
) -> Path:
    """Download `sample_size` random articles and reviews, determined by the setting `seed`."""

    def populate_directory(directory: Path) -> None:
        _prepare_works(
            f"a sample of {format_count(sample_size, 'OpenAlex work')}", sample_size, directory
        )
        with OpenAlexClient(settings) as client:
            _fetch_sample(client, sample_size, settings["seed"], directory)

    name = build_cache_name(
        "openalex-training", str(sample_size), settings["seed"], settings["openalex_url"]
    )
    return ensure_directory(cache_directory / name, populate_directory, refresh)


def _build_search_params(query: str, work_filter: str) -> dict[str, str]:
    if not query:
        raise InvalidInputError('--query is empty. Pass a search, such as "coral AND bleaching".')
    if match := _PUBMED_TAG.search(query):
        raise InvalidInputError(
            f"--query contains the PubMed tag {match[0]}, which OpenAlex does not support. Remove "
            "it. To select years, pass --set openalex_filter=publication_year:2015-2025."
        )
    # Only the unstemmed search accepts wildcards.
    suffix = ".exact" if re.search(r"[*?]", query) else ""
    # The default order, by relevance, changes between days and would skip works after a resume.
    params = {f"search.title_and_abstract{suffix}": query, "sort": "publication_date"}
    if work_filter:
        log_info(f"The search is restricted by openalex_filter = {work_filter}")
        params["filter"] = work_filter
    return params


def _fetch_search(
    client: OpenAlexClient, params: dict[str, str], directory: Path, fetch_limit: int
) -> None:
    path = directory / "works-00001.json.gz"
    page = _fetch_page(client, path, **params, cursor="*")
    if not (total_count := page.total_count):
        shutil.rmtree(directory)
        raise InvalidInputError("OpenAlex has no works whose title or abstract matches --query.")
    check_fetch_limit(total_count, fetch_limit, "--query")
    _prepare_works(format_count(total_count, "OpenAlex work"), total_count, directory)
    work_ids: set[str] = set()
    has_logged_cost = False
    with show_progress(total_count, "OpenAlex works") as progress_bar:
        for page_number in count(1):
            new_ids = page.work_ids - work_ids
            work_ids |= new_ids
            progress_bar.add_progress(len(new_ids))
            # A cached page has no current balance, so a resumed download logs at its first request.
            if client.has_response and not has_logged_cost:
                page_count = total_count // WORKS_PER_PAGE + 1
                log_info(client.describe_cost(page_count, page_number, CREDITS_PER_SEARCH_PAGE))
                has_logged_cost = True
            if not (new_ids and page.next_cursor):
                break
            path = directory / f"works-{page_number + 1:05}.json.gz"
            page = _fetch_page(client, path, **params, cursor=page.next_cursor)
    _check_work_count(len(work_ids), total_count, path)


def _check_work_count(received_count: int, total_count: int, last_page_path: Path) -> None:
    message = f"OpenAlex counted {total_count:,} works and listed {received_count:,}."
    if received_count < MIN_RECEIVED_FRACTION * total_count:
        for path in (last_page_path, to_hidden_path(last_page_path)):
            path.unlink(missing_ok=True)
        raise ServiceUnavailableError(
            f"{message} Rerun the command to resume, or delete {last_page_path.parent} to restart."
        )
    if received_count != total_count:
        log_info(message)


def _fetch_sample(client: OpenAlexClient, sample_size: int, seed: int, directory: Path) -> None:
    """Draw samples with successive seeds until their union has `sample_size` works."""
    work_ids: set[str] = set()
    redundant_count = 0
    has_logged_cost = False
    with show_progress(sample_size, "OpenAlex sample") as progress_bar:
        for sample_index in count():
            if (missing_count := sample_size - len(work_ids)) <= 0:
                return
            if redundant_count == MAX_REDUNDANT_SAMPLES:
                shutil.rmtree(directory)  # The next run must not reuse these responses.
                raise ServiceUnavailableError(
                    f"OpenAlex returned {len(work_ids):,} distinct works, but --field-training is "
                    f"{sample_size:,}."
                )
            size = min(missing_count, MAX_WORKS_PER_SAMPLE)
            params = {"filter": SAMPLE_FILTER, "sample": size, "seed": seed * 1000 + sample_index}
            for page_number in range(1, ceil(size / WORKS_PER_PAGE) + 1):
                path = directory / f"sample-{sample_index}-{page_number:03}.json.gz"
                new_ids = _fetch_page(client, path, **params, page=page_number).work_ids - work_ids
                work_ids |= new_ids
                progress_bar.add_progress(len(new_ids))
                if client.has_response and not has_logged_cost:
                    page_count = ceil(sample_size / WORKS_PER_PAGE)
                    received_count = ceil(len(work_ids) / WORKS_PER_PAGE)
                    log_info(client.describe_cost(page_count, received_count, credits_per_page=1))
                    has_logged_cost = True
            redundant_count += sample_size - len(work_ids) == missing_count


def _prepare_works(description: str, work_count: int, directory: Path) -> None:
    byte_count, seconds = work_count * BYTES_PER_WORK, work_count * SECONDS_PER_WORK
    prepare_download(description, byte_count, directory, seconds)


def _fetch_page(client: OpenAlexClient, path: Path, **params: Any) -> _Page:
    return send_cached_request(
        client,
        path,
        "works",
        _parse_page,
        should_load=lambda page: page.work_ids,
        params=params | {"per_page": WORKS_PER_PAGE},
    )


def _parse_page(body: bytes) -> _Page:
    payload = parse_json(body)
    work_ids = {work["id"] for work in payload["results"]}
    return _Page(int(payload["meta"]["count"]), work_ids, payload["meta"].get("next_cursor"))
