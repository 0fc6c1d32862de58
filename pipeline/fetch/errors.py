"""The ways in which a request fails, and the error text in a service's response."""

import html
import json
import re
from contextlib import suppress

from ..common.errors import TopicAtlasError

_ERROR_ELEMENT = re.compile(r"<(error|title)>(.*?)</\1>", re.IGNORECASE | re.DOTALL)


class InvalidResponseError(Exception):
    """A response with a success status and an unusable body. It is retried."""


class ServiceReportedError(InvalidResponseError):
    """A well-formed response in which the service reports that the request failed."""


class HttpStatusError(Exception):
    def __init__(self, status_code: int, body: str):
        super().__init__(f"HTTP {status_code} {_extract_error_text(body)}")
        self.status_code = status_code
        self.body = body


class ServiceUnavailableError(TopicAtlasError):
    """A service did not deliver the data. A later run can resume the download."""


class RequestFailedError(ServiceUnavailableError):
    """A request failed on its last attempt, or with an error that is not retryable."""

    def __init__(self, message: str, cause: Exception):
        super().__init__(message)
        self.cause = cause
        self.status_code = cause.status_code if isinstance(cause, HttpStatusError) else None


def _extract_error_text(body: str) -> str:
    """Return the message in a JSON, XML or HTML error response, or else `body`."""
    with suppress(ValueError, AttributeError, RecursionError):
        payload = json.loads(body, strict=False)
        payload = payload.get("esearchresult", payload)
        messages = filter(None, map(payload.get, ("error", "ERROR", "message")))
        return ": ".join(map(str, messages)) or body
    match = _ERROR_ELEMENT.search(body)
    return html.unescape(match[2]) if match else body
