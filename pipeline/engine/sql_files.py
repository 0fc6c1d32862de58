"""The files under `sql/`: their text, header tags and dependencies.

A file's directory gives its role: `tables/` and `persistent/` define one table each, `queries/`
are run by Python, and `macros/` are created before each statement that calls them.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import takewhile

from ..common.package import ROOT
from .fingerprints import compute_digest

SQL_DIRECTORY = ROOT / "sql"
_STRING_OR_SEPARATOR = re.compile(r"""('[^']*'|"[^"]*")|(?:\s++|--[^\n]*+)++""")
_RELATION = re.compile(r"\b(?:(?<!DISTINCT )FROM|JOIN) (\w+)\b(?![(.])")


@dataclass(frozen=True)
class SqlFile:
    name: str  # The path under `sql/`, without the suffix.

    @cached_property
    def stem(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def stage(self) -> str:
        return self.name.partition("/")[0]

    @cached_property
    def text(self) -> str:
        return (SQL_DIRECTORY / f"{self.name}.sql").read_text(encoding="utf-8")

    @cached_property
    def header(self) -> str:
        comments = takewhile(lambda line: line.startswith("--"), self.text.splitlines())
        return "\n".join(line[3:] for line in comments)

    @cached_property
    def body(self) -> str:
        """The statement without comments, with whitespace outside strings collapsed."""
        return _STRING_OR_SEPARATOR.sub(lambda match: match[1] or " ", self.text).strip()

    @property
    def is_persistent(self) -> bool:
        return "/persistent/" in self.name

    @property
    def is_declaration(self) -> bool:
        return self.body.startswith("CREATE TABLE")

    @property
    def is_view(self) -> bool:
        return self._get_tag("Stored as") == "view"

    @property
    def kind(self) -> str:
        return "VIEW" if self.is_view else "TABLE"

    @property
    def partition_table(self) -> str | None:
        """The table whose rows each bind the variables of one partition of this step."""
        return self._get_tag("Partitions")

    @property
    def subject(self) -> str | None:
        """The heading that a public table is listed under; None for an internal table."""
        return self._get_tag("Public")

    def _get_tag(self, tag: str) -> str | None:
        match = re.search(rf"(?m)^{tag}: (.+)", self.header)
        return match[1] if match else None

    @cached_property
    def description(self) -> str:
        prose = self.header.partition("Columns:")[0]
        return " ".join(
            re.sub(r"(?m)^(Stored as|Partitions|Public|Extends): .*", "", prose).split()
        )

    @cached_property
    def column_comments(self) -> dict[str, str]:
        """The header's `Columns:` entries, overriding those of the table named by `Extends:` and
        the shared ones in `columns.toml` files."""
        entries = re.findall(
            r"(?m)^  (\w+): (.*(?:\n    .*)*)", self.header.partition("Columns:")[2]
        )
        shared = _read_column_comments("") | _read_column_comments(self.stage)
        if base_table := self._get_tag("Extends"):
            shared |= get_table_files()[base_table].column_comments
        return shared | {name: " ".join(text.split()) for name, text in entries}

    @cached_property
    def comment_digest(self) -> str:
        return compute_digest(self.description, self.column_comments)

    @cached_property
    def macros(self) -> tuple[SqlFile, ...]:
        """The macros that it calls, directly or not, in dependency order."""
        macros = _get_macro_files()
        called_names = set(re.findall(r"\b(\w++)\(", self.body)) - {self.stem}
        called = [macros[name] for name in sorted(called_names & macros.keys())]
        return tuple(dict.fromkeys(file for macro in called for file in (*macro.macros, macro)))

    @cached_property
    def code(self) -> str:
        """Everything that determines the stored result. Rewording a comment does not change it."""
        storage = f"{self.is_view} {self.partition_table} {self.subject is None}"
        return "\n".join([storage, *(file.body for file in (*self.macros, self))])

    @cached_property
    def variables(self) -> frozenset[str]:
        return frozenset(re.findall(r"getvariable\('(\w+)'\)", self.code))

    @cached_property
    def relations(self) -> frozenset[str]:
        """The relations that a `SELECT` reads, directly or as an argument of a table macro."""
        names = set(self._named_relations)
        for macro in self.macros:
            names.update(macro._named_relations)
            if "query_table(" in macro.code:
                for arguments in re.findall(rf"\b{macro.stem}\(([^()]*)", self.body):
                    names.update(re.findall(r"'(\w+)'", arguments))
        return frozenset(names - self._cte_names)

    @cached_property
    def _named_relations(self) -> set[str]:
        """DuckDB's parser cannot serialize a macro, and would add a second to every command."""
        return set(_RELATION.findall(self.body)) - self._cte_names

    @cached_property
    def _cte_names(self) -> set[str]:
        return set(
            re.findall(r"\b(\w++)(?: \([\w, ]*\))? AS (?:(?:NOT )?MATERIALIZED )?\(", self.body)
        )


@cache
def get_sql_file(name: str) -> SqlFile:
    return SqlFile(name)


@cache
def list_sql_files(location: str) -> tuple[SqlFile, ...]:
    """The file named `location` under `sql/`, or else the files directly in that directory."""
    files = _find_files(f"{location}.sql") or _find_files(f"{location}/*.sql")
    if not files:
        raise FileNotFoundError(SQL_DIRECTORY / location)
    return files


@cache
def get_table_files() -> dict[str, SqlFile]:
    """The file that defines each derived or persistent table, by table name."""
    return _index_by_stem("*/persistent/*.sql", "*/tables/**/*.sql")


def _index_by_stem(*patterns: str) -> dict[str, SqlFile]:
    files = [file for pattern in patterns for file in _find_files(pattern)]
    files_by_stem = {file.stem: file for file in files}
    if duplicates := [file.name for file in files if files_by_stem[file.stem] != file]:
        raise ValueError(f"Another file defines the same table or macro as {duplicates}")
    return files_by_stem


def _find_files(pattern: str) -> tuple[SqlFile, ...]:
    paths = sorted(path.relative_to(SQL_DIRECTORY) for path in SQL_DIRECTORY.glob(pattern))
    return tuple(get_sql_file(path.with_suffix("").as_posix()) for path in paths)


@cache
def _get_macro_files() -> dict[str, SqlFile]:
    return _index_by_stem("macros/*.sql", "*/macros/**/*.sql")


@cache
def _read_column_comments(directory: str) -> dict[str, str]:
    path = SQL_DIRECTORY / directory / "columns.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
