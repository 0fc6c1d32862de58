"""An HTTP client for one service, with rate limiting, retries and response validation."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from time import monotonic
from typing import Any, Self

import httpx

from ..common.console import log_info
from ..common.formatting import format_bytes, format_duration
from ..common.package import __version__
from ..common.progress import show_progress
from .errors import (
    HttpStatusError,
    InvalidResponseError,
    RequestFailedError,
    ServiceReportedError,
    ServiceUnavailableError,
)
from .network import EnvironmentTransport, is_certificate_error

type Settings = Mapping[str, Any]

MAX_BACKOFF_SECONDS = 60
MAX_RETRY_AFTER_SECONDS = 300
MAX_SILENT_DELAY_SECONDS = 10
MAX_RESPONSE_BYTES = 200 * 10**6
MAX_CONCURRENT_REQUESTS = 3
MAX_ERROR_CHARACTERS = 4000


@dataclass(frozen=True)
class Service:
    name: str
    url_setting: str
    request_interval_seconds: float = 0.35
    min_retry_after_seconds: float = 2  # Applies after HTTP 429 or 503.


class ServiceClient:
    def __init__(self, service: Service, settings: Settings, api_key: str = ""):
        self.service = service
        self.base_url = settings[service.url_setting].rstrip("/")
        self._max_attempts = settings["fetch_attempts"]
        self._api_key = api_key
        self._http_client = httpx.Client(
            headers={"User-Agent": f"topicatlas/{__version__}"},
            timeout=httpx.Timeout(120, connect=20),
            transport=EnvironmentTransport(has_api_key=bool(api_key)),
            follow_redirects=not api_key,  # A redirect could send `api_key` to another host.
        )
        self._rate_limit_lock = threading.Lock()
        self._next_request_time = 0.0
        self._cancelled = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http_client.close()

    def build_url(self, endpoint: str) -> str:
        return f"{self.base_url}/{endpoint}"

    def send_request[T](
        self,
        endpoint: str,
        parse_body: Callable[[bytes], T],
        limit_attempts: Callable[[Exception], int | None] = lambda error: None,
        **request_options: Any,
    ) -> T:
        """Return the result of `parse_body` on the response. Retry if it rejects the body."""

        def request_once() -> T:
            body = self._read_body(self.build_url(endpoint), request_options)
            try:
                return parse_body(body)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                excerpt = self._sanitize_text(body.decode(errors="replace")) or "(empty body)"
                raise InvalidResponseError(f"truncated or invalid response: {excerpt}") from error

        return self.call_with_retries(request_once, limit_attempts)

    @contextmanager
    def open_stream(self, url: str, **request_options: Any) -> Iterator[httpx.Response]:
        """Send one rate-limited request: POST if `data` or `json` is given, otherwise GET."""
        with self._rate_limit_lock:
            while (delay_seconds := self._next_request_time - monotonic()) > 0:
                self._sleep_unless_cancelled(delay_seconds)
            self._next_request_time = monotonic() + self.service.request_interval_seconds
        method = "POST" if request_options.keys() & {"data", "json"} else "GET"
        with self._http_client.stream(method, url, **request_options) as response:
            if not response.is_success:
                body = next(response.iter_text(MAX_ERROR_CHARACTERS), "")
                error = HttpStatusError(response.status_code, body)
                self._reject_final_status(error)
                if error.status_code in (
                    HTTPStatus.TOO_MANY_REQUESTS,
                    HTTPStatus.SERVICE_UNAVAILABLE,
                ):
                    self._apply_retry_after(response)
                raise error
            self._record_headers(response.headers)
            yield response

    def call_with_retries[T](
        self,
        operation: Callable[[], T],
        limit_attempts: Callable[[Exception], int | None] = lambda error: None,
    ) -> T:
        """Call `operation` up to `fetch_attempts` times, with exponential backoff.

        `limit_attempts` can return a lower number of attempts for an error.
        """
        attempt_count = 0
        while True:
            attempt_count += 1
            try:
                return operation()
            except (
                InvalidResponseError,
                HttpStatusError,
                httpx.HTTPError,
                httpx.InvalidURL,
            ) as error:
                max_attempts = min(limit_attempts(error) or self._max_attempts, self._max_attempts)
                if attempt_count >= max_attempts or not self._is_retryable(error):
                    raise RequestFailedError(self._format_error(error), error) from None
            self._sleep_unless_cancelled(min(2 ** (attempt_count - 1), MAX_BACKOFF_SECONDS))

    def map_concurrently[Item, T](
        self, function: Callable[[Item], T], items: Sequence[Item], progress_label: str
    ) -> list[T]:
        """Apply `function` in threads, because response latency exceeds the request interval."""
        results = []
        with (
            show_progress(len(items), progress_label) as progress_bar,
            ThreadPoolExecutor(MAX_CONCURRENT_REQUESTS) as pool,
        ):
            try:
                for result in pool.map(function, items):
                    results.append(result)
                    progress_bar.add_progress()
            except BaseException:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                raise
        return results

    def _record_headers(self, headers: httpx.Headers) -> None:
        """Receive the headers of each successful response. A subclass overrides this."""

    def _reject_final_status(self, error: HttpStatusError) -> None:
        """Raise if `error` must end the download at once. A subclass overrides this."""

    def _is_retryable(self, error: Exception) -> bool:
        if isinstance(error, HttpStatusError):
            retryable_client_errors = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
            return error.status_code in retryable_client_errors or error.status_code >= 500
        retryable_types = InvalidResponseError | httpx.TransportError | httpx.DecodingError
        return isinstance(error, retryable_types) and not is_certificate_error(error)

    def _read_body(self, url: str, request_options: dict[str, Any]) -> bytes:
        body = bytearray()
        with self.open_stream(url, **request_options) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_RESPONSE_BYTES:
                    raise ServiceUnavailableError(
                        f"The response of {self.service.name} exceeds the limit of "
                        f"{format_bytes(MAX_RESPONSE_BYTES)}. Check {self.service.url_setting}."
                    )
        return bytes(body)

    def _apply_retry_after(self, response: httpx.Response) -> None:
        """Delay the next request of every thread by the `Retry-After` header's seconds."""
        header = response.headers.get("Retry-After", "")
        seconds = max(
            self.service.min_retry_after_seconds, int(header) if header.isdecimal() else 0
        )
        if seconds > MAX_RETRY_AFTER_SECONDS:
            raise ServiceUnavailableError(
                f"{self.service.name} requires a delay of {format_duration(seconds)} "
                f"(Retry-After: {header}). Rerun the command after that to resume."
            )
        if seconds > MAX_SILENT_DELAY_SECONDS:
            log_info(
                f"{self.service.name} returned HTTP {response.status_code}. "
                f"Waiting {seconds:.0f} seconds."
            )
        self._next_request_time = max(self._next_request_time, monotonic() + seconds)

    def _sleep_unless_cancelled(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError

    def _format_error(self, error: Exception) -> str:
        cause = self._sanitize_text(str(error)) or type(error).__name__
        advice = (
            "The certificate must be trusted by the operating system or be in SSL_CERT_FILE."
            if is_certificate_error(error)
            else "Completed requests are cached. Rerun the command to resume."
        )
        return (
            f"{self.service.name} ({self.service.url_setting} = {self.base_url}) failed: {cause}\n"
            f"{advice}"
        )

    def _sanitize_text(self, text: str) -> str:
        """Truncate `text`, and remove control characters and the API key, which NCBI echoes."""
        if self._api_key:
            text = text.replace(self._api_key, "[key]")
        return " ".join("".join(char if char.isprintable() else " " for char in text[:300]).split())


def parse_json(body: bytes) -> Any:
    """Decode `body`. Raise ServiceReportedError if it has a top-level error field."""
    payload = json.loads(body, strict=False)  # NCBI's errors can contain an unescaped newline.
    if isinstance(payload, dict) and (error := payload.get("error") or payload.get("ERROR")):
        raise ServiceReportedError(str(error))
    return payload
