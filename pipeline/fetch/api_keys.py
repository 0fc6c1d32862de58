"""Read a service's API key from the environment."""

import os
import re
from urllib.parse import urlsplit

from ..common.console import log_info
from ..common.errors import InvalidInputError


def read_api_key(variable: str, base_url: str, official_url: str) -> str:
    """Return the key only for `official_url` or loopback: a shared warehouse can store any URL."""
    if not (api_key := os.environ.get(variable, "").strip()):
        return ""
    is_loopback = urlsplit(base_url).hostname in ("localhost", "127.0.0.1", "::1")
    if not is_loopback and base_url.rstrip("/") != official_url:
        log_info(f"{variable} is not sent, because {base_url} is not {official_url}.")
        return ""
    if not re.fullmatch(r"[!-~]+", api_key):
        raise InvalidInputError(f"{variable} contains whitespace or a non-ASCII character.")
    return api_key
