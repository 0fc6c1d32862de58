"""List every PMID of a PubMed query, although ESearch returns at most 9,999 per request."""

from dataclasses import dataclass

from ..common.console import log_info
from ..common.errors import InvalidInputError, TopicAtlasError
from ..common.formatting import format_list
from ..common.progress import show_progress
from .client import parse_json
from .errors import InvalidResponseError, ServiceReportedError, ServiceUnavailableError
from .eutils import EutilsClient

MAX_LISTED_PMIDS = 9_999
# About three times the highest assigned PMID. Each excess bit costs two requests.
PMID_UPPER_BOUND = 2**27
MAX_SEARCH_ATTEMPTS = 2  # PubMed can change between the count and the listings.
IGNORED_TERM_KEYS = ("phrasesnotfound", "fieldsnotfound", "quotedphrasesnotfound", "phrasesignored")


@dataclass(frozen=True)
class SearchResult:
    total_count: int
    pmids: list[int]  # At most MAX_LISTED_PMIDS.
    ignored_terms: list[str]


def search_pmids(client: EutilsClient, query: str, fetch_limit: int) -> list[int]:
    """Return the sorted PMIDs of `query`. Raise unless their number equals PubMed's count."""
    for _ in range(MAX_SEARCH_ATTEMPTS):
        result = _run_search(client, query)
        if result.ignored_terms:
            log_info(f"PubMed ignored these query terms: {format_list(result.ignored_terms)}")
        if not result.total_count:
            raise InvalidInputError(f"PubMed has no papers that match the query: {query}")
        check_fetch_limit(result.total_count, fetch_limit, "--query")
        if result.total_count <= MAX_LISTED_PMIDS:
            pmids = set(result.pmids)
        else:
            pmids = _search_pmid_ranges(client, query, result.total_count)
        if len(pmids) == result.total_count:
            return sorted(pmids)
    raise TopicAtlasError(
        f"PubMed counts {result.total_count:,} papers for the query but lists {len(pmids):,}. "
        "Check that the query's brackets and quotes are balanced, or retry later."
    )


def fetch_max_pmid(client: EutilsClient) -> int:
    """Return the highest PMID among the most recent papers, which ESearch lists first."""
    if pmids := _run_search(client, "all[sb]").pmids:
        return max(pmids)
    raise ServiceUnavailableError("PubMed returned no papers for the query all[sb]. Retry later.")


def check_fetch_limit(paper_count: int, fetch_limit: int, option: str) -> None:
    if paper_count > fetch_limit:
        raise InvalidInputError(
            f"{option} selects {paper_count:,} papers, which exceeds fetch_limit "
            f"({fetch_limit:,}). Select fewer, or pass --set fetch_limit={paper_count}."
        )


def _search_pmid_ranges(client: EutilsClient, query: str, total_count: int) -> set[int]:
    """Bisect the PMID range until each part has at most MAX_LISTED_PMIDS matches."""
    pmids: set[int] = set()
    pending_ranges = [(1, PMID_UPPER_BOUND)]
    with show_progress(total_count, "PubMed search") as progress_bar:
        while pending_ranges:
            low, high = pending_ranges.pop()
            middle = (low + high) // 2
            for first, last in ((low, middle), (middle + 1, high)):
                result = _run_search(client, f"({query}) AND {first}:{last}[UID]")
                if not all(first <= pmid <= last for pmid in result.pmids):
                    return pmids  # ESearch ignored the range, so bisection would not terminate.
                if result.total_count > MAX_LISTED_PMIDS and first < last:
                    pending_ranges.append((first, last))
                else:
                    pmids.update(result.pmids)
                    progress_bar.add_progress(result.total_count)
    return pmids


def _run_search(client: EutilsClient, query: str) -> SearchResult:
    form = client.build_form(term=query, retmode="json", retmax=MAX_LISTED_PMIDS)
    return client.send_request("esearch.fcgi", _parse_search_result, data=form)


def _parse_search_result(body: bytes) -> SearchResult:
    payload = parse_json(body)["esearchresult"]
    if "ERROR" in payload:
        raise ServiceReportedError(payload["ERROR"])
    total_count, pmids = int(payload["count"]), [int(pmid) for pmid in payload["idlist"]]
    if len(pmids) < min(total_count, MAX_LISTED_PMIDS):
        raise InvalidResponseError(
            f"the response counts {total_count:,} papers but lists {len(pmids):,}"
        )
    warnings = payload.get("errorlist", {}) | payload.get("warninglist", {})
    ignored_terms = [term for key in IGNORED_TERM_KEYS for term in warnings.get(key, ())]
    return SearchResult(total_count, pmids, ignored_terms)
