"""NCBI's E-utilities: PubMed records (EFetch) and related-article scores (ELink)."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import httpx

from .api_keys import read_api_key
from .batches import Batch, create_batches
from .cache import send_cached_request
from .client import Service, ServiceClient, Settings
from .errors import (
    HttpStatusError,
    InvalidResponseError,
    RequestFailedError,
    ServiceReportedError,
    ServiceUnavailableError,
)
from .settings import EUTILS_URL

PUBMED = Service("PubMed", "eutils_url", request_interval_seconds=0.37)
PUBMED_WITH_API_KEY = replace(PUBMED, request_interval_seconds=0.11)
RECORDS_PER_REQUEST = 400
LINK_SETS_PER_REQUEST = 100
# ELink normally fails for a few papers. More failures than this count plus this fraction of the
# requested papers are treated as an outage.
TOLERATED_UNSCORED_COUNT = 10
TOLERATED_UNSCORED_FRACTION = 0.005


class EutilsClient(ServiceClient):
    def __init__(self, settings: Settings):
        api_key = read_api_key("NCBI_API_KEY", settings["eutils_url"], EUTILS_URL)
        super().__init__(PUBMED_WITH_API_KEY if api_key else PUBMED, settings, api_key)
        fields = {"tool": "topicatlas", "email": os.environ.get("NCBI_EMAIL"), "api_key": api_key}
        self._identity_fields = {name: value for name, value in fields.items() if value}

    def build_form(self, **fields: Any) -> dict[str, Any]:
        """Return a POST body. GET would expose the API key in the URL."""
        return {"db": "pubmed", **fields, **self._identity_fields}

    def _reject_final_status(self, error: HttpStatusError) -> None:
        if _is_bad_request(error) and re.search(r"(?i)api[ _-]?key", str(error)):
            cause = self._sanitize_text(str(error))
            raise ServiceUnavailableError(f"PubMed failed: {cause}\nCheck NCBI_API_KEY.")

    def _is_retryable(self, error: Exception) -> bool:
        """E-utilities reports backend timeouts as HTTP 400."""
        return _is_bad_request(error) or super()._is_retryable(error)


def fetch_records(
    client: EutilsClient, pmids: Sequence[int], directory: Path, name_prefix: str
) -> set[int]:
    """Cache the records of `pmids` in `directory`. Return the PMIDs received."""

    def fetch_batch(batch: Batch) -> set[int]:
        form = client.build_form(retmode="xml", id=batch.format_pmids())
        path = directory / f"{batch.name}.xml.gz"
        return send_cached_request(client, path, "efetch.fcgi", _parse_record_pmids, data=form)

    batches = create_batches(name_prefix, pmids, RECORDS_PER_REQUEST)
    return set().union(*client.map_concurrently(fetch_batch, batches, "PubMed records"))


def fetch_related_scores(client: EutilsClient, pmids: Sequence[int], directory: Path) -> set[int]:
    """Cache NLM's scored neighbors of `pmids` in `directory`. Return the PMIDs that have any."""
    unscored_pmids: list[int] = []
    max_unscored_count = min(
        TOLERATED_UNSCORED_COUNT + TOLERATED_UNSCORED_FRACTION * len(pmids), len(pmids) / 2
    )

    def fetch_batch(batch: Batch) -> set[int]:
        if batch.is_split(directory):
            return set().union(*map(fetch_batch, batch.split_in_half()))
        # One `id` field per paper: ELink merges the neighbors of a comma-separated list.
        form = client.build_form(
            dbfrom="pubmed", cmd="neighbor_score", linkname="pubmed_pubmed", id=list(batch.pmids)
        )
        # Splitting a failed batch also retries its papers.
        max_attempts = 2 if len(batch.pmids) > 1 else 3
        try:
            return send_cached_request(
                client,
                directory / f"{batch.name}.xml.gz",
                "elink.fcgi",
                partial(_parse_scored_pmids, batch=batch),
                limit_attempts=lambda error: max_attempts if _is_scoring_failure(error) else None,
                data=form,
            )
        except RequestFailedError as error:
            if not _is_scoring_failure(error.cause):
                raise
            if len(batch.pmids) > 1:
                return set().union(*map(fetch_batch, batch.split_in_half()))
            unscored_pmids.extend(batch.pmids)
            if len(unscored_pmids) > max_unscored_count:
                raise
            return set()

    batches = create_batches("related", pmids, LINK_SETS_PER_REQUEST)
    return set().union(*client.map_concurrently(fetch_batch, batches, "Related scores"))


def _is_bad_request(error: Exception) -> bool:
    return isinstance(error, HttpStatusError) and error.status_code == HTTPStatus.BAD_REQUEST


def _is_scoring_failure(error: Exception) -> bool:
    """Whether one unscorable PMID can cause `error`: an error text, or no complete body."""
    is_unusable = isinstance(error, InvalidResponseError | httpx.RemoteProtocolError)
    return is_unusable or _is_bad_request(error)


def _parse_xml(body: bytes, expected_root_tag: str) -> Element:
    """Parse `body` without its DTD. Expat is called directly: `ElementTree` expands entities."""
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = _reject_entity_declaration
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        raise ValueError("malformed XML") from error
    root = builder.close()
    for element in root.iter():
        if element.tag in ("ERROR", "error"):
            raise ServiceReportedError("".join(element.itertext()))
    if root.tag != expected_root_tag:
        raise ValueError(f"expected <{expected_root_tag}>, got <{root.tag}>")
    return root


def _reject_entity_declaration(name: str, *_: object) -> NoReturn:
    raise InvalidResponseError(f"the response declares the XML entity {name}")


def _find_pmids(parent: Element, path: str) -> set[int]:
    return {int(element.text) for element in parent.iterfind(path) if element.text}


def _parse_record_pmids(body: bytes) -> set[int]:
    root = _parse_xml(body, "PubmedArticleSet")
    return _find_pmids(root, "*/MedlineCitation/PMID") | _find_pmids(root, "*/BookDocument/PMID")


def _parse_scored_pmids(body: bytes, batch: Batch) -> set[int]:
    root = _parse_xml(body, "eLinkResult")
    if any(len(id_list.findall("Id")) > 1 for id_list in root.iterfind("LinkSet/IdList")):
        raise InvalidResponseError("the response merges the neighbors of several papers")
    if any(link.find("Score") is None for link in root.iterfind("LinkSet/LinkSetDb/Link")):
        raise InvalidResponseError("the response lists neighbors without scores")
    if (link_set_count := len(root.findall("LinkSet"))) < len(batch.pmids):
        raise ServiceReportedError(
            f"the response covers {link_set_count} of {len(batch.pmids)} requested papers"
        )
    return _find_pmids(root, "LinkSet/LinkSetDb[Link]/../IdList/Id")
