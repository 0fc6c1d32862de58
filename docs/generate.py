"""Write commands.md and tables.md from the program: `python -m docs.generate`."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec
import typer

from pipeline.commands import app
from pipeline.engine.runner import build_tables
from pipeline.engine.sql_files import get_table_files
from pipeline.engine.warehouse import Warehouse
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.plan import PLAN
from pipeline.workflows.querying import SUBJECTS

NOTE = "<!-- Written by `python -m docs.generate`; edit the program, not this page. -->"
PUBLIC_TABLES = {name: file for name, file in sorted(get_table_files().items()) if file.subject}
COMMANDS_INTRODUCTION = """\
`topicatlas` and, in a checkout, `python cli.py` are the same program. Results go to standard
output and messages to standard error. The exit code is 2 for invalid input, 1 for any other error
and 130 after Ctrl-C. After any interruption, the same command resumes from the last completed
step. Several programs can read a warehouse at once, but a writer needs exclusive access."""
SETTINGS_INTRODUCTION = """\
A setting persists in the warehouse until `run-all --reset NAME` (or `--reset all`) restores its
default. In descending precedence, a value comes from a named option, `--set NAME=VALUE`, a
`--config` file of `name = value` lines, or the preset. `status` shows the current values."""
TABLES_INTRODUCTION = """\
A warehouse is one DuckDB file, which DuckDB 1.4 and later can open. This page lists the public
tables, which are in the schema `main`. Their names and columns are stable between releases.
Intermediate tables are in the schema `internal` and can change. `topicatlas sql NAME` describes a
table in either schema. Tables that you create in `main` are never modified."""


def render_commands_page() -> str:
    group: Any = typer.main.get_command(app)
    parts = ["# Commands and settings", NOTE, COMMANDS_INTRODUCTION]
    for name, command in _iter_commands(group):
        description, _, example = command.help.partition("Example: ")
        parts += [f"## {name}", description.strip(), f"```\n{example.strip()}\n```"]
        parts.append(
            _format_table(["Argument or option", "Meaning"], map(_format_parameter, command.params))
        )
    rows = (
        [
            f"`{name}`",
            f"`{json.dumps(setting.default)}`".replace("`null`", "unset"),
            "" if setting.paper is None else f"`{json.dumps(setting.paper)}`",
            _format_allowed_values(msgspec.json.schema(setting.type)),
            setting.help,
        ]
        for name, setting in PLAN.settings.definitions.items()
    )
    headings = ["Setting", "Default", "`--preset paper`", "Values", "Meaning"]
    return (
        "\n\n".join([*parts, "## Settings", SETTINGS_INTRODUCTION, _format_table(headings, rows)])
        + "\n"
    )


def render_tables_page(warehouse: Warehouse) -> str:
    parts = ["# Tables", NOTE, TABLES_INTRODUCTION]
    tables_by_subject = {
        subject: [name for name, file in PUBLIC_TABLES.items() if file.subject == subject]
        for subject in SUBJECTS
    }
    index_rows = (
        [subject, ", ".join(f"[{name}](#{name})" for name in names)]
        for subject, names in tables_by_subject.items()
    )
    parts.append(_format_table(["Subject", "Tables"], index_rows))
    for subject, names in tables_by_subject.items():
        parts.append(f"## Subject: {subject}")
        for name in names:
            columns = warehouse.fetch_rows(
                "warehouse/queries/catalog/columns", schema_name="main", table_name=name
            )
            rows = ([f"`{row['name']}`", f"`{row['type']}`", row["comment"]] for row in columns)
            parts += [f"### {name}", PUBLIC_TABLES[name].description]
            parts.append(_format_table(["Column", "Type", "Meaning"], rows))
    return "\n\n".join(parts) + "\n"


def _iter_commands(group: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _iter_commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def _format_parameter(parameter: Any) -> list[str]:
    choices = "|".join(type(parameter.default)) if isinstance(parameter.default, StrEnum) else ""
    value = parameter.metavar or choices or parameter.name.upper()
    if parameter.param_type_name == "option":
        names = " / ".join([*parameter.opts, *parameter.secondary_opts])
        value = names if parameter.is_flag else f"{names} {value}"
    has_default = parameter.default is not None and not isinstance(parameter.default, bool)
    return [
        f"`{value}`",
        (parameter.help or "") + (f" Default: {parameter.default}." * has_default),
    ]


def _format_allowed_values(schema: dict[str, Any]) -> str:
    schema = next(
        variant for variant in schema.get("anyOf", [schema]) if variant.get("type") != "null"
    )
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    bound_names = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "up to"}
    limits = [
        f"{bound_name} {schema[key]}" for key, bound_name in bound_names.items() if key in schema
    ]
    type_names = {"array": "list", "string": "text", "boolean": "`true`, `false`"}
    return " ".join(limits) or type_names[schema["type"]]


def _format_table(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(value.replace("|", "\\|") for value in line) + " |" for line in lines
    )


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "empty.duckdb"), write=True) as empty_warehouse,
    ):
        build_tables(empty_warehouse, PUBLIC_TABLES)
        for name, page in (
            ("commands", render_commands_page()),
            ("tables", render_tables_page(empty_warehouse)),
        ):
            Path(__file__).with_name(f"{name}.md").write_text(page, encoding="utf-8", newline="\n")
