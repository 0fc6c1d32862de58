"""Download one large file with range requests, and verify it before renaming it."""

import hashlib
import zipfile
import zlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from .cache import to_hidden_path
from .client import ServiceClient
from .errors import InvalidResponseError, RequestFailedError


def download_file(
    client: ServiceClient,
    url: str,
    path: Path,
    is_valid: Callable[[Path], bool],
    on_progress: Callable[[int], None] = lambda byte_count: None,
) -> None:
    """Download `url` to `path`, resuming a partial file. `on_progress` gets the size so far."""
    partial_path = to_hidden_path(path, ".part")
    path.parent.mkdir(parents=True, exist_ok=True)

    def download_remainder() -> None:
        partial_size = partial_path.stat().st_size if partial_path.exists() else 0
        # The range includes the last stored byte, so it is satisfiable for a complete file too.
        offset = max(partial_size - 1, 0)
        headers = {"Accept-Encoding": "identity"}
        if offset:
            headers["Range"] = f"bytes={offset}-"
        with client.open_stream(url, headers=headers) as response, partial_path.open("ab") as file:
            is_range = response.status_code == HTTPStatus.PARTIAL_CONTENT
            byte_count = file.truncate(offset if is_range else 0)
            for chunk in response.iter_raw():
                byte_count += file.write(chunk)
                on_progress(byte_count)
        if not is_valid(partial_path):
            partial_path.unlink()
            raise InvalidResponseError(f"{path.name} failed its checksum verification")

    try:
        client.call_with_retries(download_remainder)
    except RequestFailedError as error:
        if error.status_code != HTTPStatus.RANGE_NOT_SATISFIABLE or not partial_path.exists():
            raise
        partial_path.unlink()  # The remote file was replaced by a shorter one.
        client.call_with_retries(download_remainder)
    partial_path.replace(path)


def has_md5(path: Path, expected_md5: str) -> bool:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False))
    return digest.hexdigest() == expected_md5.lower()


def is_valid_zip(path: Path) -> bool:
    """Verify the archive's own CRCs, for files that have no published checksum."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except zipfile.BadZipFile, zlib.error, EOFError:
        return False
