"""Download NSF awards with the publications that their investigators reported."""

import shutil
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..common.progress import show_progress
from .cache import build_cache_name, ensure_directory, load_cached_json, send_cached_request
from .client import Service, ServiceClient, Settings, parse_json
from .errors import ServiceReportedError
from .reporting import log_missing_ids, prepare_download, write_missing_ids

NSF = Service("NSF", "nsf_url", request_interval_seconds=0.5)
FIRST_YEAR = 1960
AWARDS_PER_PAGE = 1000
MAX_LISTED_AWARDS = 10_000  # The API's limit on both the offset and the reported count.
MAX_PAGINATION_PASSES = 3
# Approximate values for the size and duration estimates.
BYTES_PER_AWARD = 2500
SECONDS_PER_AWARD = 0.01
AWARDS_PER_YEAR = 12_000


def fetch_nsf(
    cache_directory: Path,
    settings: Settings,
    keyword: str = "",
    years: range | None = None,
    *,
    refresh: bool = False,
) -> Path:
    """Download the awards that match `keyword` and were made in `years` (default: all years)."""

    def populate_directory(directory: Path) -> None:
        first_year, last_year = load_cached_json(
            directory / ".years.json",
            lambda: (years[0], years[-1]) if years else (FIRST_YEAR, date.today().year),
        )
        with ServiceClient(NSF, settings) as client:
            downloader = _AwardDownloader(client, directory, keyword)
            downloader.fetch_awards(date(first_year, 1, 1), date(last_year, 12, 31))

    name = build_cache_name("nsf", keyword, str(years), settings["nsf_url"])
    directory = ensure_directory(cache_directory / name, populate_directory, refresh)
    log_missing_ids(directory, "Dates for which NSF listed fewer awards than it counted")
    return directory


class _Page(NamedTuple):
    total_count: int  # Of all pages of the date range.
    award_ids: set[str]

    @property
    def is_complete(self) -> bool:
        return len(self.award_ids) >= self.total_count


@dataclass(frozen=True)
class _AwardDownloader:
    """NSF's order differs between requests, so a date range is bisected until it fits one page."""

    client: ServiceClient
    directory: Path
    keyword: str

    def fetch_awards(self, first_date: date, last_date: date) -> None:
        self._prepare_download(first_date, last_date)
        pending_ranges, incomplete_dates = [(first_date, last_date)], []
        with show_progress((last_date - first_date).days + 1, "NSF awards") as progress_bar:
            while pending_ranges:
                start, end = pending_ranges.pop()
                page = self._fetch_page(start, end)
                if not page.is_complete and start < end:
                    middle = start + (end - start) // 2
                    pending_ranges += [(start, middle), (middle + timedelta(1), end)]
                    continue
                if len(self._fetch_remaining_pages(start, page)) < page.total_count:
                    incomplete_dates.append(start)
                progress_bar.add_progress((end - start).days + 1)
        write_missing_ids(self.directory, sorted(incomplete_dates))

    def _prepare_download(self, first_date: date, last_date: date) -> None:
        award_count = self._fetch_page(first_date, last_date).total_count
        if not award_count:
            shutil.rmtree(self.directory)
            raise InvalidInputError("NSF has no awards that match --keyword and --years.")
        prefix = ""
        if award_count >= MAX_LISTED_AWARDS:
            year_count = last_date.year - first_date.year + 1
            prefix, award_count = "up to ", max(award_count, AWARDS_PER_YEAR * year_count)
        prepare_download(
            prefix + format_count(award_count, "NSF award"),
            award_count * BYTES_PER_AWARD,
            self.directory,
            award_count * SECONDS_PER_AWARD,
        )

    def _fetch_remaining_pages(self, award_date: date, first_page: _Page) -> set[str]:
        """Return the award ids of one date. Each pass requests pages with a larger overlap."""
        award_ids = set(first_page.award_ids)
        page_size = max(len(award_ids), 1)
        end_offset = min(first_page.total_count, MAX_LISTED_AWARDS - page_size + 1)
        for pass_number in range(1, MAX_PAGINATION_PASSES + 1):
            for offset in range(0, end_offset, max(page_size // pass_number, 1)):
                if len(award_ids) >= first_page.total_count:
                    return award_ids
                page = self._fetch_page(award_date, award_date, offset, page_size, pass_number)
                award_ids |= page.award_ids
        return award_ids

    def _fetch_page(
        self,
        start: date,
        end: date,
        offset: int = 0,
        page_size: int = AWARDS_PER_PAGE,
        pass_number: int = 0,
    ) -> _Page:
        params = {
            "dateStart": f"{start:%m/%d/%Y}",
            "dateEnd": f"{end:%m/%d/%Y}",
            "rpp": page_size,
            "offset": offset,
        } | ({"keyword": self.keyword} if self.keyword else {})
        return send_cached_request(
            self.client,
            self.directory / f"awards-{start}-{end}-{pass_number}-{offset}.json.gz",
            "awards.json",
            _parse_page,
            should_load=lambda page: page.award_ids and (page.is_complete or start == end),
            params=params,
        )


def _parse_page(body: bytes) -> _Page:
    payload = parse_json(body)["response"]
    if notifications := payload.get("serviceNotification"):
        values = (value for notification in notifications for value in notification.values())
        raise ServiceReportedError(" ".join(map(str, values)))
    award_ids = {award["id"] for award in payload.get("award", ())}
    return _Page(int(payload["metadata"]["totalCount"]), award_ids)
