"""The download cache, which lets a download resume and a completed one be reused.

`load` skips names that start with a dot, so incomplete downloads and metadata have such names.
All names are part of the on-disk format: changing one makes users repeat their downloads.
"""

import gzip
import hashlib
import json
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from ..common.console import log_info
from ..common.files import write_atomically
from .client import ServiceClient

DATE_FILE = ".date.json"


def build_cache_name(kind: str, label: str, *key_values: object) -> str:
    """Return `kind`, a slug of `label`, and a digest of `label` and `key_values`."""
    slug = "-".join(re.findall(r"[a-z0-9]+", label.lower()))[:30].strip("-")
    digest = hashlib.sha256(json.dumps([label, *key_values]).encode()).hexdigest()[:8]
    return "-".join(filter(None, (kind, slug, digest)))


def to_hidden_path(path: Path, suffix: str = "") -> Path:
    return path.with_name(f".{path.name}{suffix}")


@contextmanager
def stage_directory(directory: Path) -> Iterator[Path]:
    """Yield a staging directory that replaces `directory` on success and is reused on failure."""
    staging_directory = to_hidden_path(directory, ".part")
    backup_directory = to_hidden_path(directory, ".old")
    staging_directory.mkdir(parents=True, exist_ok=True)
    load_cached_json(staging_directory / DATE_FILE, lambda: date.today().isoformat())
    yield staging_directory
    shutil.rmtree(backup_directory, ignore_errors=True)
    if directory.exists():
        directory.rename(backup_directory)
    staging_directory.rename(directory)
    shutil.rmtree(backup_directory, ignore_errors=True)


def has_staged_download(directory: Path) -> bool:
    """Whether a download to `directory`, or a refresh of it, is incomplete."""
    return to_hidden_path(directory, ".part").exists()


def ensure_directory(directory: Path, populate: Callable[[Path], object], refresh: bool) -> Path:
    """Create `directory` with `populate`, unless it exists and `refresh` is false."""
    if directory.exists() and not refresh:
        download_date = load_cached_json(directory / DATE_FILE, lambda: "an unknown date")
        log_info(f"Using {directory}, downloaded on {download_date}. --refresh downloads it again.")
    else:
        with stage_directory(directory) as staging_directory:
            populate(staging_directory)
    return directory


def load_cached_json[T](path: Path, compute_value: Callable[[], T]) -> T:
    """Return the value in `path`, storing the result of `compute_value` first if it is absent.

    A resumed download thereby sends the same requests as the interrupted one.
    """
    if not path.exists():
        text = json.dumps(compute_value())
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(text, encoding="utf-8")
    value: T = json.loads(path.read_text(encoding="utf-8"))
    return value


def send_cached_request[T](
    client: ServiceClient,
    cache_path: Path,
    endpoint: str,
    parse_body: Callable[[bytes], T],
    should_load: Callable[[T], object] = bool,
    **request_options: Any,
) -> T:
    """Parse the gzipped response in `cache_path`, requesting and storing it if it is absent.

    A response whose parsed value fails `should_load` is stored under a hidden name.
    """
    hidden_path = to_hidden_path(cache_path)
    for path in (cache_path, hidden_path):
        if path.exists():
            return parse_body(gzip.decompress(path.read_bytes()))
    body, result = client.send_request(
        endpoint, lambda body: (body, parse_body(body)), **request_options
    )
    with write_atomically(cache_path if should_load(result) else hidden_path) as temporary_path:
        temporary_path.write_bytes(gzip.compress(body, compresslevel=3, mtime=0))
    return result
