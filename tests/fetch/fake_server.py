"""A loopback HTTP server that simulates every service, with its limits and injected failures."""

import hashlib
import io
import json
import re
import threading
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from pipeline.fetch.settings import STAGE


@dataclass
class Response:
    body: bytes | str | dict | list = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    truncate_at: int | None = None  # Close the connection after this many body bytes.


@dataclass
class Request:
    target: str
    fields: dict
    headers: dict

    def __getitem__(self, name):
        return self.fields[name][0]


def build_article(pmid):
    return (
        f"<PubmedArticle><MedlineCitation><PMID Version='1'>{pmid}</PMID><Article><Journal>"
        "<ISSN>9900-0008</ISSN><JournalIssue><PubDate><Year>2020</Year></PubDate></JournalIssue>"
        f"<Title>Test Letters</Title></Journal><ArticleTitle>Paper {pmid}</ArticleTitle></Article>"
        "</MedlineCitation><PubmedData><ArticleIdList>"
        f"<ArticleId IdType='doi'>10.1000/p{pmid}</ArticleId></ArticleIdList></PubmedData>"
        "</PubmedArticle>"
    )


def build_article_set(pmids):
    articles = "".join(map(build_article, pmids))
    return f"<?xml version='1.0'?>\n<PubmedArticleSet>{articles}</PubmedArticleSet>"


def build_zip(name, text):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, text)
    return buffer.getvalue()


def compute_md5(content):
    return hashlib.md5(content).hexdigest()


class FakeServer:
    """Requests for `path` consume `queued_responses[path]` first, then use `routes` or `files`."""

    def __init__(self, ssl_context=None):
        self.pmids = [11, 12, 13]  # The result of every query.
        self.withdrawn_pmids = set()
        self.unscorable_pmids = set()
        self.unscorable_response = Response(
            "<eLinkResult><ERROR>TXCLIENT::readAll EOF</ERROR></eLinkResult>"
        )
        self.grants_per_paper = 1
        self.max_url_length = 10_000
        self.long_url_status = 414
        self.nsf_awards = []  # Pairs of award id and date.
        self.files = {}
        self.queued_responses = defaultdict(list)
        self.requests = defaultdict(list)
        self.routes = {
            "eutils/esearch.fcgi": self.handle_esearch,
            "eutils/efetch.fcgi": self.handle_efetch,
            "eutils/elink.fcgi": self.handle_elink,
            "icite/pubs": self.handle_icite,
            "reporter/publications/search": self.handle_reporter,
            "nsf/awards.json": self.handle_nsf,
        }
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _RequestHandler)
        self._server.fake_server = self
        if ssl_context:
            self._server.socket = ssl_context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if ssl_context else 'http'}://127.0.0.1:{self._server.server_port}"
        self.url_settings = {
            setting.name: f"{self.url}/{setting.name.removesuffix('_url')}"
            for setting in STAGE.settings
            if setting.name.endswith("_url")
        }
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def handle_request(self, path, request):
        self.requests[path].append(request)
        if self.queued_responses[path]:
            return self.queued_responses[path].pop(0)
        if path in self.routes:
            return self.routes[path](request)
        if path not in self.files:
            return Response("Not found", 404)
        content = self.files[path]
        if match := re.fullmatch(r"bytes=(\d+)-", request.headers.get("Range", "")):
            remainder = content[int(match[1]) :]
            return Response(remainder, 206 if remainder else 416)
        return Response(content)

    def handle_esearch(self, request):
        matches = self.pmids
        if match := re.search(r" AND (\d+):(\d+)\[UID\]$", request["term"]):
            low, high = map(int, match.groups())
            matches = [pmid for pmid in matches if low <= pmid <= high]
        page = sorted(matches, reverse=True)[: min(int(request["retmax"]), 9999)]
        return Response(
            {"esearchresult": {"count": str(len(matches)), "idlist": [*map(str, page)]}}
        )

    def handle_efetch(self, request):
        pmids = map(int, request["id"].split(","))
        return Response(
            build_article_set(pmid for pmid in pmids if pmid not in self.withdrawn_pmids)
        )

    def handle_elink(self, request):
        def build_link_set(pmid):
            links = "".join(
                f"<Link><Id>{neighbor}</Id><Score>{1000 * (pmid + neighbor)}</Score></Link>"
                for neighbor in self.pmids[:3]
            )
            return (
                f"<LinkSet><DbFrom>pubmed</DbFrom><IdList><Id>{pmid}</Id></IdList><LinkSetDb>"
                f"<DbTo>pubmed</DbTo><LinkName>pubmed_pubmed</LinkName>{links}</LinkSetDb></LinkSet>"
            )

        pmids = [int(pmid) for pmid in request.fields["id"]]
        if self.unscorable_pmids.intersection(pmids):
            return self.unscorable_response
        return Response(f"<eLinkResult>{''.join(map(build_link_set, pmids))}</eLinkResult>")

    def handle_icite(self, request):
        pmids = [int(pmid) for pmid in request["pmids"].split(",")]
        if len(request.target) > self.max_url_length or len(pmids) > 200:
            return Response("URI too long", self.long_url_status)
        indicators = {"references": [1, 2], "citation_count": 7, "relative_citation_ratio": 1.5}
        field_names = request["fl"].split(",")
        return Response(
            {"data": [dict.fromkeys(field_names) | indicators | {"pmid": pmid} for pmid in pmids]}
        )

    def handle_reporter(self, request):
        offset, limit = request.fields["offset"], request.fields["limit"]
        if offset > 9999 or limit > 500:
            return Response("Bad request", 400)
        links = [
            {"coreproject": f"R01HL{number + 1:06}", "pmid": pmid, "applid": 1}
            for pmid in request.fields["criteria"]["pmids"]
            for number in range(self.grants_per_paper)
        ]
        return Response({"meta": {"total": len(links)}, "results": links[offset : offset + limit]})

    def handle_nsf(self, request):
        """Return at most 25 awards, in an order that changes with every request."""
        first, last = (
            datetime.strptime(request[name], "%m/%d/%Y").date() for name in ("dateStart", "dateEnd")
        )
        ids = [award_id for award_id, award_date in self.nsf_awards if first <= award_date <= last]
        rotation = len(self.requests["nsf/awards.json"]) % 3
        page_ids = (ids[rotation:] + ids[:rotation])[int(request["offset"]) :][:25]
        awards = [{"id": award_id, "jrnl": [{"dgtlObjId": "10.1000/p11"}]} for award_id in page_ids]
        award_field = {"award": awards} if awards else {}
        return Response({"response": {"metadata": {"totalCount": len(ids)}, **award_field}})


class _RequestHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        payload = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fields = json.loads(payload) if payload.startswith("{") else parse_qs(payload or url.query)
        request = Request(self.path, fields, dict(self.headers))
        response = self.server.fake_server.handle_request(url.path.lstrip("/"), request)
        body = (
            json.dumps(response.body) if isinstance(response.body, dict | list) else response.body
        )
        body = body.encode() if isinstance(body, str) else body
        self.send_response(response.status)
        for name, value in {"Content-Length": len(body), **response.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: response.truncate_at])

    do_POST = do_GET

    def log_message(self, *_):
        pass


def list_loadable_files(directory):
    """Return the files that `load` would read: those with no hidden path component."""
    files = (path for path in directory.rglob("*") if path.is_file())
    return sorted(
        path for path in files if "/." not in f"/{path.relative_to(directory).as_posix()}"
    )
