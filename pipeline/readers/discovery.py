"""Find the data files in a directory or archive."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from ..common.console import log_info
from ..common.errors import InvalidInputError
from ..common.formatting import format_examples
from ..common.outputs import is_product_output
lazy from .record_detection import contains_records
lazy from .streams import Member, iter_members

type MemberOpener = Callable[[], Iterator[Member]]

_IGNORED_NAME = re.compile(
    r"[.~]|__MACOSX$|.*\.(md5|duckdb(\.tmp|\.wal)?)$|thumbs\.db$", re.IGNORECASE
)
_NON_DATA_NAME = re.compile(
    r".*\.(md|pdf|docx?|pptx?|html?|png|jpe?g|svg|py|r|ipynb|sh|sql|toml|ya?ml|ini|log)$",
    re.IGNORECASE,
)
# A file with such a name is usually documentation, but is read if it contains records.
_AMBIGUOUS_NAME = re.compile(r"(readme|licen[cs]e|notes?|manifest)(\.\w+)?$", re.IGNORECASE)


def discover_files(path: Path, loaded_paths: Collection[str] = ()) -> list[Path]:
    """`path` itself if it is a file, or else the data files under it, sorted.

    topicatlas's own outputs are skipped, except those in `loaded_paths`.
    """
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InvalidInputError(f"There is no file or directory at {path}.")
    data_files, output_names, other_names = [], [], []
    for file in sorted(_walk_directory(path)):
        if str(file) not in loaded_paths and is_product_output(file):
            output_names.append(file.name)
        elif _is_data_file(file.name, partial(iter_data_members, file)):
            data_files.append(file)
        else:
            other_names.append(file.name)
    if output_names:
        log_info(
            f"Skipped topicatlas's own outputs in {path.name}: {format_examples(output_names)}."
        )
    if other_names:
        log_info(f"Skipped non-data files in {path.name}: {format_examples(other_names)}.")
    if not data_files:
        raise InvalidInputError(f"The directory {path} contains no data files.")
    return data_files


def iter_data_members(path: Path, skipped_names: list[str] | None = None) -> Iterator[Member]:
    """The data members of `path`. The others' names are appended to `skipped_names`."""

    def is_selected(name: str, open_members: MemberOpener) -> bool:
        parts = name.removeprefix("./").split("/")
        is_ignored = any(map(_IGNORED_NAME.match, parts))
        is_data = not is_ignored and _is_data_file(parts[-1], open_members)
        if not is_data and skipped_names is not None and "__MACOSX" not in parts:
            skipped_names.append(name)
        return is_data

    return iter_members(path, is_selected)


def _is_data_file(name: str, open_members: MemberOpener) -> bool:
    if _NON_DATA_NAME.match(name):
        return False
    return not _AMBIGUOUS_NAME.match(name) or contains_records(open_members())


def _walk_directory(root: Path) -> Iterator[Path]:
    for directory, subdirectories, names in os.walk(root, onerror=_raise_error):
        subdirectories[:] = [name for name in subdirectories if not _IGNORED_NAME.match(name)]
        yield from (Path(directory, name) for name in names if not _IGNORED_NAME.match(name))


def _raise_error(error: OSError) -> None:
    raise error
