"""The HTTP transport: the operating system's certificates and the environment's proxies."""

import os
import re
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.request import getproxies, proxy_bypass

import httpx
import socksio
import truststore

from ..common.errors import InvalidInputError

_HOST_PATTERN = re.compile(rb"(?:[\w:-]{1,63}(?:\.|$))+")


class _Proxy(NamedTuple):
    variable: str
    url: str


class EnvironmentTransport(httpx.BaseTransport):
    """Selects a proxy per request. httpx's own selection fails on valid values of NO_PROXY."""

    def __init__(self, has_api_key: bool):
        self._has_api_key = has_api_key
        self._ssl_context = _create_ssl_context()
        self._transports: dict[_Proxy | None, httpx.HTTPTransport] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        # Over plain HTTP, which a key uses only on loopback, the proxy could read the key.
        is_key_exposed = self._has_api_key and request.url.scheme == "http"
        proxy = None if is_key_exposed else _find_proxy(request.url)
        if proxy not in self._transports:
            self._transports.setdefault(proxy, self._create_transport(proxy))
        try:
            return self._transports[proxy].handle_request(request)
        except (httpx.ConnectError, httpx.TimeoutException, httpx.ProxyError) as error:
            if proxy:
                error.args = (f"{error} (through the proxy in {proxy.variable})",)
            raise
        except socksio.SOCKSError as error:
            variable = proxy and proxy.variable
            raise httpx.ProxyError(f"{variable} is not a SOCKS5 proxy: {error}") from error

    def close(self) -> None:
        for transport in self._transports.values():
            transport.close()

    def _create_transport(self, proxy: _Proxy | None) -> httpx.HTTPTransport:
        return httpx.HTTPTransport(
            verify=self._ssl_context, proxy=_parse_proxy(proxy) if proxy else None
        )


def is_certificate_error(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _create_ssl_context() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # Without this call, truststore ignores the variable on Windows and macOS.
    if certificate_path := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(certificate_path)
        except OSError as error:
            raise InvalidInputError(
                f"SSL_CERT_FILE ({certificate_path}) is not a readable PEM file: {error.strerror}"
            ) from error
    return context


def _find_proxy(url: httpx.URL) -> _Proxy | None:
    proxy_urls = getproxies()
    scheme = next((scheme for scheme in (url.scheme, "all") if scheme in proxy_urls), None)
    if scheme is None or proxy_bypass(url.netloc.decode()):
        return None
    if any(
        _is_host_covered(entry.strip(), url.host) for entry in proxy_urls.get("no", "").split(",")
    ):
        return None
    return _Proxy(f"{scheme.upper()}_PROXY", proxy_urls[scheme])


def _is_host_covered(no_proxy_entry: str, host: str) -> bool:
    """Match the forms that `proxy_bypass` ignores: address ranges and leading wildcards."""
    with suppress(ValueError):
        return ip_address(host) in ip_network(no_proxy_entry, strict=False)
    return no_proxy_entry.startswith("*") and host.endswith(no_proxy_entry[1:].lower())


def _parse_proxy(proxy: _Proxy) -> httpx.Proxy:
    """The error omits the URL, which can contain a password."""
    with suppress(ValueError, httpx.InvalidURL):
        url = httpx.URL(proxy.url if "://" in proxy.url else f"http://{proxy.url}")
        if _HOST_PATTERN.fullmatch(url.raw_host) and 0 <= (url.port or 0) < 2**16:
            # GNOME writes `socks://` for a SOCKS5 proxy.
            return httpx.Proxy(url.copy_with(scheme="socks5") if url.scheme == "socks" else url)
    raise InvalidInputError(
        f"{proxy.variable} is not a valid proxy URL. Expected SCHEME://HOST:PORT with the scheme "
        "http, https, socks5 or socks5h."
    )
