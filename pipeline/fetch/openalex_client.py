"""A client for OpenAlex, which charges each request against a daily allowance of credits."""

import re
from http import HTTPStatus
from math import ceil

import httpx

from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from .api_keys import read_api_key
from .client import Service, ServiceClient, Settings
from .errors import HttpStatusError, ServiceUnavailableError
from .settings import OPENALEX_URL

# Both depend on whether the request has an API key.
DAILY_CREDITS = {False: 1_000, True: 10_000}
COMPLEX_SEARCH_INTERVAL_SECONDS = {False: 1.05, True: 0.21}
MAX_SIMPLE_OPERATOR_COUNT = 5
_KEY_ADVICE = (
    " A free key from openalex.org/settings/api, set as OPENALEX_API_KEY, gives ten times the "
    "allowance."
)


class OpenAlexClient(ServiceClient):
    def __init__(self, settings: Settings, query: str = ""):
        api_key = read_api_key("OPENALEX_API_KEY", settings["openalex_url"], OPENALEX_URL)
        is_complex = len(re.findall(r"\b(?:AND|OR|NOT)\b", query)) > MAX_SIMPLE_OPERATOR_COUNT
        interval = COMPLEX_SEARCH_INTERVAL_SECONDS[bool(api_key)] if is_complex else 0.11
        super().__init__(Service("OpenAlex", "openalex_url", interval), settings, api_key)
        if api_key:
            self._http_client.headers["Authorization"] = f"Bearer {api_key}"
        self._key_advice = "" if api_key else _KEY_ADVICE
        self._daily_credits = DAILY_CREDITS[bool(api_key)]
        self._remaining_credits: int | None = None

    @property
    def has_response(self) -> bool:
        return self._remaining_credits is not None

    def describe_cost(self, page_count: int, received_count: int, credits_per_page: int) -> str:
        """Compare the cost of `page_count` pages with the allowance in the last response."""
        credit_count = max(page_count - received_count, 0) * credits_per_page
        remaining_credits = self._remaining_credits or 0
        description = (
            f"The download costs {format_count(page_count * credits_per_page, 'credit')}, and its "
            f"remaining pages {credit_count:,}. Of OpenAlex's daily "
            f"allowance of {self._daily_credits:,}, at most {remaining_credits:,} are left today."
        )
        if credit_count <= remaining_credits:
            return description
        day_count = 1 + ceil((credit_count - remaining_credits) / self._daily_credits)
        return (
            f"{description} The download takes {day_count:,} days: rerun the command after each "
            f"midnight UTC to resume.{self._key_advice}"
        )

    def _record_headers(self, headers: httpx.Headers) -> None:
        limit, remaining = (
            headers.get(f"X-RateLimit-{name}", "") for name in ("Limit", "Remaining")
        )
        self._daily_credits = (limit.isdecimal() and int(limit)) or self._daily_credits
        self._remaining_credits = int(remaining) if remaining.isdecimal() else self._daily_credits

    def _reject_final_status(self, error: HttpStatusError) -> None:
        cause = self._sanitize_text(str(error))
        is_limited = error.status_code == HTTPStatus.TOO_MANY_REQUESTS
        if error.status_code == HTTPStatus.UNAUTHORIZED:
            raise ServiceUnavailableError(f"OpenAlex failed: {cause}\nCheck OPENALEX_API_KEY.")
        if error.status_code == HTTPStatus.BAD_REQUEST or (
            is_limited and re.search(r'(?i)"error"\s*:\s*"[^"]*upgrade', error.body)
        ):
            raise InvalidInputError(f"OpenAlex rejected the request: {cause}")
        if is_limited and re.search(r"(?i)budget|creditsRemaining", error.body):
            raise ServiceUnavailableError(
                "OpenAlex's daily allowance is spent. Completed requests are cached. Rerun the "
                f"command after midnight UTC to resume.{self._key_advice}"
            )
