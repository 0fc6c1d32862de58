"""Digests of the code and data that determine a result."""

import hashlib
import json
import sys
import tokenize
from functools import cache
from pathlib import Path

_STATEMENT_BOUNDARIES = (tokenize.ENCODING, tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)


def compute_digest(*parts: object) -> str:
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@cache
def hash_directory(directory: Path) -> str:
    paths = sorted(path for path in directory.rglob("*") if path.is_file())
    return compute_digest([path.read_text(encoding="utf-8") for path in paths])


@cache
def hash_package(package_name: str) -> str:
    """A digest of an imported package's code, without comments, docstrings or layout."""
    paths = sorted(Path(sys.modules[package_name].__path__[0]).rglob("*.py"))
    return compute_digest([_list_code_tokens(path) for path in paths])


def _list_code_tokens(path: Path) -> list[str]:
    tokens = []
    is_statement_start = True
    with path.open("rb") as file:
        for token in tokenize.tokenize(file.readline):
            is_docstring = is_statement_start and token.string.startswith('"""')
            if token.type in (tokenize.COMMENT, tokenize.NL) or is_docstring:
                continue
            is_statement_start = token.type in _STATEMENT_BOUNDARIES
            if token.type != tokenize.NEWLINE:
                tokens.append(tokenize.tok_name[token.type] if is_statement_start else token.string)
    return tokens
