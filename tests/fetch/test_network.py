"""Certificates and proxy variables. Every server and proxy is on loopback."""

import select
import shutil
import socket
import socketserver
import ssl
import subprocess
import threading

import pytest

from pipeline.common.errors import InvalidInputError, TopicAtlasError
from pipeline.fetch.client import ServiceClient
from pipeline.fetch.nih import ICITE
from tests.fetch.fake_server import FakeServer


class SocksHandler(socketserver.BaseRequestHandler):
    """Relays a SOCKS5 connection to the requested port of 127.0.0.1."""

    def handle(self):
        self.request.recv(100)
        self.request.sendall(self.server.greeting)
        if not (command := self.request.recv(300)):
            return
        port = int.from_bytes(command[-2:])
        self.server.relayed_ports.append(port)
        with socket.create_connection(("127.0.0.1", port)) as upstream:
            self.request.sendall(b"\5\0\0\1" + bytes(6))
            peers = {self.request: upstream, upstream: self.request}
            while data := (source := select.select(list(peers), [], [])[0][0]).recv(65536):
                peers[source].sendall(data)


@pytest.fixture
def socks_proxy(server, monkeypatch):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), SocksHandler) as proxy:
        proxy.greeting, proxy.relayed_ports = b"\5\0", []
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.delenv("no_proxy")
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        yield proxy
        proxy.shutdown()


@pytest.fixture
def tls_server(server, tmp_path):
    """A server whose self-signed certificate is `tmp_path / "certificate.pem"`."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    fake_server = FakeServer(context)
    yield fake_server
    fake_server.close()


def send_ping(server, settings, api_key=""):
    server.files["icite/ping"] = b"pong"
    with ServiceClient(ICITE, settings | server.url_settings, api_key) as client:
        return client.send_request("ping", bytes.decode)


def test_certificate_error_is_not_retried(tls_server, settings, sleep_durations):
    with pytest.raises(TopicAtlasError, match=r"certificate .* operating system"):
        send_ping(tls_server, settings)
    assert sleep_durations == []


def test_certificate_in_ssl_cert_file_is_trusted(tls_server, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))
    assert send_ping(tls_server, settings) == "pong"


def test_certificate_in_the_system_store_is_trusted(tls_server, settings, tmp_path, monkeypatch):
    """OpenSSL's default paths are the system store on Linux."""
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(
        ssl.SSLContext,
        "set_default_verify_paths",
        lambda context: context.load_verify_locations(tmp_path / "certificate.pem"),
    )
    assert send_ping(tls_server, settings) == "pong"


def test_unreadable_ssl_cert_file_is_rejected(server, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
    with pytest.raises(InvalidInputError, match=r"SSL_CERT_FILE .*absent\.pem"):
        send_ping(server, settings)


@pytest.mark.parametrize(
    ("no_proxy", "is_proxied"),
    [
        ("", True),
        ("::1/128", True),
        ("[::1]:x, 10.0.0.0/8,*.invalid,<local>", True),
        ("::1/128,127.0.0.0/8", False),
        ("localhost, 127.0.0.1", False),
        ("localhost,*", False),
    ],
)
def test_socks_proxy_is_used_unless_no_proxy_matches(
    server, settings, socks_proxy, monkeypatch, no_proxy, is_proxied
):
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert send_ping(server, settings) == "pong"
    assert bool(socks_proxy.relayed_ports) == is_proxied


def test_unencrypted_api_key_bypasses_the_proxy(server, settings, socks_proxy):
    assert send_ping(server, settings, "0123456789") == "pong"
    assert not socks_proxy.relayed_ports


def test_malformed_socks_response_names_the_variable(server, settings, socks_proxy):
    socks_proxy.greeting = b"HTTP/1.1 400 Bad Request\r\n\r\n"
    with pytest.raises(TopicAtlasError, match="ALL_PROXY"):
        send_ping(server, settings)


def test_http_proxy_receives_the_absolute_url(server, settings, monkeypatch):
    monkeypatch.delenv("no_proxy")
    monkeypatch.setenv("HTTP_PROXY", server.url.removeprefix("http://"))
    assert send_ping(server, settings) == "pong"
    assert server.requests["icite/ping"][0].target == f"{server.url}/icite/ping"


@pytest.mark.parametrize(
    "url", ["socks4://me:secret@127.0.0.1", "http://me:secret@127.0.0.1:x", "http://", "http://[:"]
)
def test_invalid_proxy_url_is_rejected_without_its_password(server, settings, monkeypatch, url):
    monkeypatch.delenv("no_proxy")
    monkeypatch.setenv("ALL_PROXY", url)
    with pytest.raises(InvalidInputError, match="ALL_PROXY") as error_info:
        send_ping(server, settings)
    assert "secret" not in str(error_info.value)
