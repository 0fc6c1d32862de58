"""Report a download's estimated size and duration, and the ids missing from its result."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from ..common.console import log_info
from ..common.errors import TopicAtlasError
from ..common.formatting import format_bytes, format_duration

ASSUMED_BYTES_PER_SECOND = 10**7
MAX_LOGGED_IDS = 10
MISSING_IDS_FILE = ".missing.txt"


def prepare_download(
    description: str, byte_count: float, directory: Path, seconds: float | None = None
) -> None:
    """Log the estimates and create `directory`. Raise if `byte_count` exceeds its free space."""
    if seconds is None:
        bandwidth = f"{format_bytes(ASSUMED_BYTES_PER_SECOND)}/s"
        duration = f"{format_duration(byte_count / ASSUMED_BYTES_PER_SECOND)} at {bandwidth}"
    else:
        duration = format_duration(seconds)
    log_info(f"Fetching {description}: about {format_bytes(byte_count)} on disk and {duration}.")
    directory.mkdir(parents=True, exist_ok=True)
    if byte_count > (free_bytes := shutil.disk_usage(directory).free):
        raise TopicAtlasError(
            f"The download needs about {format_bytes(byte_count)}, but the disk of {directory} has "
            f"only {format_bytes(free_bytes)} free. Free some space, or pass a --warehouse on "
            "another disk."
        )


def write_missing_ids(directory: Path, missing_ids: Iterable[object]) -> None:
    text = "".join(f"{missing_id}\n" for missing_id in missing_ids)
    (directory / MISSING_IDS_FILE).write_text(text, encoding="utf-8")


def read_missing_ids(directory: Path) -> list[str]:
    path = directory / MISSING_IDS_FILE
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def log_missing_ids(directory: Path, description: str) -> None:
    if missing_ids := read_missing_ids(directory):
        message = f"{description} ({len(missing_ids):,}): {', '.join(missing_ids[:MAX_LOGGED_IDS])}"
        if len(missing_ids) > MAX_LOGGED_IDS:
            message += f" and more, all listed in {directory / MISSING_IDS_FILE}"
        log_info(message)
