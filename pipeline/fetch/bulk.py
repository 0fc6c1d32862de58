"""Download the bulk files of PubMed, NIH and the Australian Research Council."""

import re
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..common.progress import show_progress
from .cache import build_cache_name
from .client import Service, ServiceClient, Settings, parse_json
from .errors import InvalidResponseError
from .reporting import prepare_download
from .transfer import download_file, has_md5, is_valid_zip

PUBMED_FILES = Service("PubMed's file server", "pubmed_files_url")
FIGSHARE = Service("Figshare", "figshare_url", request_interval_seconds=1)
EXPORTER = Service("ExPORTER", "exporter_url", request_interval_seconds=1)
ARC = Service("The Australian Research Council", "era_url")

PUBMED_REMOTE_DIRECTORIES = {"baseline": "baseline", "updates": "updatefiles"}
BYTES_PER_PUBMED_FILE = 40 * 10**6
BYTES_PER_LINK_TABLE = 3 * 10**6
ICITE_COLLECTION_ID = 4586573
CITATION_FILE_PATTERN = re.compile(r"open_citation_collection[\w.]*")


class _RemoteFile(NamedTuple):
    name: str
    byte_count: int
    url: str
    md5: str


def get_pubmed_directory(kind: str, cache_directory: Path) -> Path:
    return cache_directory / f"pubmed-{kind}"


def fetch_pubmed_files(
    kind: str, cache_directory: Path, settings: Settings, file_numbers: range | None = None
) -> list[Path]:
    """Download the files of `kind` ("baseline" or "updates") in `file_numbers`, or all."""
    remote_directory = PUBMED_REMOTE_DIRECTORIES[kind]
    directory = get_pubmed_directory(kind, cache_directory)

    def fetch_file(path: Path) -> None:
        endpoint = f"{remote_directory}/{path.name}"
        md5 = client.send_request(f"{endpoint}.md5", _parse_md5)
        download_file(client, client.build_url(endpoint), path, partial(has_md5, expected_md5=md5))

    with ServiceClient(PUBMED_FILES, settings) as client:
        names_by_number = client.send_request(f"{remote_directory}/", _parse_pubmed_listing)
        numbers = _select_numbers(names_by_number, file_numbers, "--files", kind)
        paths = [directory / names_by_number[number] for number in numbers]
        if pending_paths := [path for path in paths if not path.exists()]:
            description = f"PubMed {kind}, {format_count(len(pending_paths), 'file')}"
            prepare_download(description, len(pending_paths) * BYTES_PER_PUBMED_FILE, directory)
            client.map_concurrently(fetch_file, pending_paths, f"PubMed {kind}")
    return paths


def fetch_citation_collection(cache_directory: Path, settings: Settings) -> Path:
    """Return a directory with only the latest snapshot of the NIH Open Citation Collection."""
    directory = cache_directory / "open-citation-collection"
    with ServiceClient(FIGSHARE, settings) as client:
        snapshot_id = client.send_request(
            f"collections/{ICITE_COLLECTION_ID}/articles",
            _parse_latest_snapshot_id,
            params={"page_size": 1000},
        )
        file = client.send_request(f"articles/{snapshot_id}/files", _parse_citation_file)
        path = directory / f"{snapshot_id}-{file.name}"
        if not path.exists():
            prepare_download("the NIH Open Citation Collection", file.byte_count, directory)
            with show_progress(file.byte_count, file.name) as bar:
                download_file(
                    client,
                    file.url,
                    path,
                    partial(has_md5, expected_md5=file.md5),
                    bar.set_completed,
                )
    for stale_path in set(directory.glob("*-open_citation_collection*")) - {path}:
        log_info(f"Removing the previous snapshot {stale_path}.")
        stale_path.unlink()
    return directory


def fetch_link_tables(
    cache_directory: Path, settings: Settings, years: range | None = None, *, refresh: bool = False
) -> list[Path]:
    """Download ExPORTER's yearly tables of links between papers and NIH projects."""
    directory = cache_directory / "exporter"

    def fetch_table(year: int) -> None:
        download_file(client, client.build_url(endpoints[year]), paths[year], is_valid_zip)

    with ServiceClient(EXPORTER, settings) as client:
        endpoints = client.send_request(
            "allFilesInfo", _parse_link_table_endpoints, json={"file_group": "LINK"}
        )
        paths = {
            year: directory / f"RePORTER_PUBLNK_C_{year}.zip"
            for year in _select_numbers(endpoints, years, "--years", "ExPORTER")
        }
        if pending_years := [year for year, path in paths.items() if refresh or not path.exists()]:
            description = f"ExPORTER links, {format_count(len(pending_years), 'file')}"
            prepare_download(description, len(pending_years) * BYTES_PER_LINK_TABLE, directory)
            client.map_concurrently(fetch_table, pending_years, "ExPORTER links")
    return list(paths.values())


def fetch_era(cache_directory: Path, settings: Settings, *, refresh: bool = False) -> Path:
    """Download the ERA journal list, whose licence does not permit redistribution."""
    path = cache_directory / f"{build_cache_name('era-journals', '', settings['era_url'])}.xlsx"
    if refresh or not path.exists():
        log_info("Fetching the ERA journal list of the Australian Research Council.")
        with ServiceClient(ARC, settings) as client:
            download_file(client, client.base_url, path, is_valid_zip)
    return path


def _select_numbers(
    available: Collection[int], requested: range | None, option: str, source_name: str
) -> list[int]:
    selected = [number for number in sorted(available) if requested is None or number in requested]
    if not selected:
        raise InvalidInputError(
            f"{option} matches no file: {source_name} has {min(available)}-{max(available)}."
        )
    return selected


def _parse_pubmed_listing(body: bytes) -> dict[int, str]:
    """Return file names by number. If files of two years are listed, only the later year's."""
    matches = sorted(re.findall(r"(pubmed(\d\d)n(\d{4})\.xml\.gz)", body.decode()))
    latest_year = matches[-1][1]
    return {int(number): name for name, year, number in matches if year == latest_year}


def _parse_md5(body: bytes) -> str:
    [md5] = re.findall(r"\b[0-9a-fA-F]{32}\b", body.decode())
    return str(md5)


def _parse_latest_snapshot_id(body: bytes) -> int:
    return int(max(parse_json(body), key=lambda article: article["published_date"])["id"])


def _parse_citation_file(body: bytes) -> _RemoteFile:
    for file in parse_json(body):
        if CITATION_FILE_PATTERN.fullmatch(file["name"]):
            md5 = file.get("supplied_md5") or file["computed_md5"]
            return _RemoteFile(file["name"], int(file["size"]), file["download_url"], md5)
    raise InvalidResponseError("the latest snapshot has no open_citation_collection file")


def _parse_link_table_endpoints(body: bytes) -> dict[int, str]:
    """Return the download endpoint of each fiscal year."""
    template = "DownloadFromDocService?DocType={doc_type_code}&KeyId={doc_key_id}"
    if files := parse_json(body):
        return {int(file["fy"]): template.format_map(file) for file in files}
    raise InvalidResponseError("the response lists no link tables")
