"""NIH's per-paper APIs: iCite for references and RePORTER for grant links."""

from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from pathlib import Path

from .batches import Batch, create_batches
from .cache import send_cached_request
from .client import Service, ServiceClient, Settings, parse_json
from .errors import InvalidResponseError, RequestFailedError

ICITE = Service("iCite", "icite_url")
REPORTER = Service("RePORTER", "reporter_url", request_interval_seconds=1.05)
PAPERS_PER_REQUEST = 200
LINKS_PER_PAGE = 500
LONG_URL_STATUSES = (HTTPStatus.CONTENT_TOO_LARGE, HTTPStatus.URI_TOO_LONG)
# Excludes the lists of citing papers, which make up most of a full response.
ICITE_FIELDS = "pmid,doi,year,title,journal,references,citation_count,relative_citation_ratio"


def fetch_icite(settings: Settings, pmids: Sequence[int], directory: Path) -> set[int]:
    """Cache references and citation indicators in `directory`. Return the PMIDs received."""

    def fetch_batch(batch: Batch) -> set[int]:
        if not batch.is_split(directory):
            path = directory / f"{batch.name}.json.gz"
            params = {"pmids": batch.format_pmids(), "fl": ICITE_FIELDS}
            try:
                return send_cached_request(client, path, "pubs", _parse_icite_pmids, params=params)
            except RequestFailedError as error:
                if error.status_code not in LONG_URL_STATUSES or len(batch.pmids) == 1:
                    raise
        return set().union(*map(fetch_batch, batch.split_in_half()))

    batches = create_batches("icite", pmids, PAPERS_PER_REQUEST)
    with ServiceClient(ICITE, settings) as client:
        return set().union(*client.map_concurrently(fetch_batch, batches, "iCite references"))


def fetch_grant_links(settings: Settings, pmids: Sequence[int], directory: Path) -> None:
    """Cache the links between `pmids` and NIH projects in `directory`.

    RePORTER's page order is unstable and its offset is limited to 10,000, so a batch is split
    until its links fit on one page. Only a single paper's links are paginated.
    """

    def needs_split(batch: Batch, link_count: int) -> bool:
        return link_count > LINKS_PER_PAGE and len(batch.pmids) > 1

    def fetch_page(batch: Batch, offset: int) -> int:
        """Return the link count of the whole batch."""
        return send_cached_request(
            client,
            directory / f"{batch.name}-{offset}.json.gz",
            "publications/search",
            partial(_parse_link_count, batch=batch, offset=offset),
            should_load=lambda link_count: link_count and not needs_split(batch, link_count),
            json={"criteria": {"pmids": batch.pmids}, "offset": offset, "limit": LINKS_PER_PAGE},
        )

    def fetch_batch(batch: Batch) -> None:
        link_count = fetch_page(batch, 0)
        if needs_split(batch, link_count):
            for sub_batch in batch.split_in_half():
                fetch_batch(sub_batch)
        else:
            for offset in range(LINKS_PER_PAGE, link_count, LINKS_PER_PAGE):
                fetch_page(batch, offset)

    batches = create_batches("grants", pmids, PAPERS_PER_REQUEST)
    with ServiceClient(REPORTER, settings) as client:
        client.map_concurrently(fetch_batch, batches, "RePORTER grants")


def _parse_icite_pmids(body: bytes) -> set[int]:
    return {int(record["pmid"]) for record in parse_json(body)["data"]}


def _parse_link_count(body: bytes, batch: Batch, offset: int) -> int:
    payload = parse_json(body)
    link_count, links = int(payload["meta"]["total"]), payload["results"]
    if not {int(link["pmid"]) for link in links} <= set(batch.pmids):
        raise InvalidResponseError("the response has links of papers that were not requested")
    if len(links) < min(link_count - offset, LINKS_PER_PAGE):
        raise InvalidResponseError(
            f"the response counts {link_count:,} links but lists {len(links):,}"
        )
    return link_count
