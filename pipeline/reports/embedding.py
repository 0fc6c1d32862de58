"""Inline data and ES modules in a page, which must remain a single file."""

import base64
import gzip
import re
from collections.abc import Iterable
from pathlib import Path

from ..common.package import ROOT

IMPORT_STATEMENT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
EXPORT_KEYWORD = re.compile(r"^export ", re.MULTILINE)
BLOCK_COMMENT = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


def compress_text(text: str) -> str:
    """`text` as gzip in base64, which cannot contain markup."""
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def limit_bytes(texts: Iterable[str], max_bytes: int) -> list[str]:
    """The longest prefix of `texts` that has at most `max_bytes` in total, as UTF-8."""
    prefix = []
    for text in texts:
        max_bytes -= len(text.encode())
        if max_bytes < 0:
            break
        prefix.append(text)
    return prefix


def bundle_modules(entry_name: str) -> str:
    """Concatenate a module under `templates/` and its imports, in dependency order.

    The modules then share one scope, so their top-level names must be distinct. Only named imports
    and exported declarations are supported, and no import cycle.
    """
    sources: dict[Path, str] = {}

    def add_module(path: Path) -> None:
        if path not in sources:
            source = path.read_text(encoding="utf-8")
            for specifier in IMPORT_STATEMENT.findall(source):
                add_module(path.parent / specifier)
            for pattern in (IMPORT_STATEMENT, EXPORT_KEYWORD, BLOCK_COMMENT):
                source = pattern.sub("", source)
            sources[path] = source

    add_module(ROOT / "templates" / entry_name)
    return "\n".join(sources.values())
