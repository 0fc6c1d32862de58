"""Download the publications of UKRI projects from Gateway to Research."""

import shutil
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..engine.sql_files import get_sql_file
from .cache import build_cache_name, ensure_directory, send_cached_request
from .client import Service, ServiceClient, Settings, parse_json
from .errors import RequestFailedError, ServiceReportedError
from .reporting import log_missing_ids, prepare_download, write_missing_ids

GATEWAY = Service(
    "Gateway to Research", "ukri_url", request_interval_seconds=0.5, min_retry_after_seconds=30
)
HEADERS = {"Accept": "application/vnd.rcuk.gtr.json-v7"}
ITEMS_PER_PAGE = 100
BYTES_PER_PAGE = 30_000
PROJECT_LIST_PAGE_COUNT = 2000  # Approximate length of the list of all projects.
PUBLICATION_SCHEMA = pa.schema(dict.fromkeys(("id", "project_id", "doi", "pmid"), pa.string()))
PROJECT_SCHEMA = pa.schema(dict.fromkeys(("project_id", "reference", "funder"), pa.string()))

type Row = dict[str, str | None]


@dataclass(frozen=True)
class _Page:
    rows: pa.Table  # The first column is the item's id.
    page_count: int
    total_item_count: int


def fetch_ukri(
    cache_directory: Path, settings: Settings, keyword: str = "", *, refresh: bool = False
) -> Path:
    """Return a directory with a CSV file of grant links for publications matching `keyword`."""

    def populate_directory(directory: Path) -> None:
        response_directory = directory / ".replies"
        with ServiceClient(GATEWAY, settings) as client:
            publications = _fetch_publications(client, response_directory, keyword)
            if publications is None:
                shutil.rmtree(directory)
                raise InvalidInputError(
                    f"Gateway to Research has no publications that match --keyword {keyword}."
                )
            project_ids = _get_project_ids(publications)
            projects = _fetch_projects(client, response_directory, project_ids)
        write_missing_ids(directory, sorted(project_ids - _get_project_ids(projects)))
        with duckdb.connect() as db:
            db.register("publications", publications)
            db.register("projects", projects)
            links = db.sql(get_sql_file("fetch/queries/ukri_grant_links").text)
            links.write_csv(str(directory.absolute() / "ukri-publications.csv"))

    name = build_cache_name("ukri", keyword, settings["ukri_url"])
    directory = ensure_directory(cache_directory / name, populate_directory, refresh)
    log_missing_ids(directory, "Projects that Gateway to Research did not return")
    return directory


def _get_project_ids(table: pa.Table) -> set[str]:
    return set(table["project_id"].drop_null().to_pylist())


def _fetch_publications(client: ServiceClient, directory: Path, keyword: str) -> pa.Table | None:
    """Return None if `keyword` matches nothing, which the API reports as HTTP 404."""
    parse_body = partial(
        _parse_page, item_key="publication", schema=PUBLICATION_SCHEMA, to_rows=_to_publication_rows
    )
    filters = {"q": keyword} if keyword else {}
    try:
        return _fetch_all_pages(client, directory, "outcomes/publications", parse_body, filters)
    except RequestFailedError as error:
        is_first_page = not any(directory.glob("*.gz"))
        if keyword and error.status_code == HTTPStatus.NOT_FOUND and is_first_page:
            return None
        raise


def _fetch_projects(client: ServiceClient, directory: Path, project_ids: set[str]) -> pa.Table:
    """Request `project_ids` individually, after the full list if that takes fewer requests."""
    listed_projects = PROJECT_SCHEMA.empty_table()
    if len(project_ids) > PROJECT_LIST_PAGE_COUNT:
        parse_body = partial(
            _parse_page, item_key="project", schema=PROJECT_SCHEMA, to_rows=_to_project_rows
        )
        listed_projects = _fetch_all_pages(client, directory, "projects", parse_body, {})

    def fetch_project(project_id: str) -> list[Row]:
        try:
            return send_cached_request(
                client,
                directory / f"project-{project_id}.json.gz",
                f"projects/{project_id}",
                partial(_parse_project, expected_id=project_id),
                limit_attempts=lambda error: 2 if isinstance(error, ServiceReportedError) else None,
                headers=HEADERS,
            )
        except RequestFailedError as error:
            if (
                isinstance(error.cause, ServiceReportedError)
                or error.status_code == HTTPStatus.NOT_FOUND
            ):
                return []
            raise

    unlisted_ids = sorted(project_ids - _get_project_ids(listed_projects))
    results = client.map_concurrently(fetch_project, unlisted_ids, "UKRI projects")
    rows = [row for project_rows in results for row in project_rows]
    return pa.concat_tables([listed_projects, pa.Table.from_pylist(rows, PROJECT_SCHEMA)])


def _fetch_all_pages(
    client: ServiceClient,
    directory: Path,
    endpoint: str,
    parse_body: Callable[[bytes], _Page],
    filters: dict[str, str],
) -> pa.Table:
    resource_name = endpoint.rpartition("/")[2]

    def fetch_page(page_number: int) -> _Page:
        params = {**filters, "p": page_number, "s": ITEMS_PER_PAGE}
        path = directory / f"{resource_name}-{page_number}.json.gz"
        return send_cached_request(
            client, path, endpoint, parse_body, params=params, headers=HEADERS
        )

    first_page = fetch_page(1)
    page_count, expected_count = first_page.page_count, first_page.total_item_count
    label = f"UKRI {resource_name}"
    seconds = page_count * GATEWAY.request_interval_seconds
    prepare_download(f"{expected_count:,} {label}", page_count * BYTES_PER_PAGE, directory, seconds)
    pages = [first_page, *client.map_concurrently(fetch_page, range(2, page_count + 1), label)]
    rows = pa.concat_tables(page.rows for page in pages)
    if (received_count := len(rows.column(0).unique())) < expected_count:
        log_info(
            f"Gateway to Research counts {expected_count:,} {resource_name} "
            f"but lists {received_count:,}."
        )
    return rows


def _parse_page(
    body: bytes, item_key: str, schema: pa.Schema, to_rows: Callable[[Any], list[Row]]
) -> _Page:
    payload = parse_json(body)
    rows = [row for item in payload[item_key] for row in to_rows(item)]
    return _Page(
        pa.Table.from_pylist(rows, schema), int(payload["totalPages"]), int(payload["totalSize"])
    )


def _parse_project(body: bytes, expected_id: str) -> list[Row]:
    project = parse_json(body)
    if project["id"].upper() != expected_id:
        raise ServiceReportedError(f"expected project {expected_id}, got {project['id']}")
    return _to_project_rows(project)


def _to_publication_rows(publication: Any) -> list[Row]:
    # The host in `href` is unreliable, so only the last path segment, the project id, is used.
    project_ids: list[str | None] = [
        str(uuid.UUID(link["href"].rpartition("/")[2])).upper()
        for link in (publication.get("links") or {}).get("link", ())
        if link["rel"] == "PROJECT"
    ]
    pmid = str(publication.get("pubMedId") or "") or None
    identifiers = {"id": publication["id"], "doi": publication.get("doi"), "pmid": pmid}
    return [{**identifiers, "project_id": project_id} for project_id in project_ids or [None]]


def _to_project_rows(project: Any) -> list[Row]:
    identifiers = (project.get("identifiers") or {}).get("identifier", ())
    references = (identifier["value"] for identifier in identifiers if identifier["type"] == "RCUK")
    funder = project.get("leadFunder") or "UKRI"
    return [
        {"project_id": project["id"].upper(), "reference": next(references, None), "funder": funder}
    ]
