"""`python -m docs.generate` updates the two reference pages."""

import re
import shlex

from typer.main import get_command

from docs.generate import render_commands_page, render_tables_page
from pipeline.commands import app
from pipeline.common.package import ROOT
from pipeline.workflows.connection import open_warehouse


def test_commands_page_is_current():
    assert (ROOT / "docs" / "commands.md").read_text(encoding="utf-8") == render_commands_page()


def test_tables_page_is_current(built_warehouse):
    with open_warehouse(built_warehouse) as warehouse:
        assert (ROOT / "docs" / "tables.md").read_text(encoding="utf-8") == render_tables_page(
            warehouse
        )


def test_every_documented_command_parses():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages).replace("\\\n", "")
    blocks = "".join(text.split("```")[1::2])
    examples = re.findall(r'(?m)^topicatlas ((?:"[^"]*"|[^\n">#[])*)(?:[>#]|$)', blocks)
    commands = get_command(app).commands
    for name, *arguments in map(shlex.split, examples):
        commands[name].make_context(name, arguments)
    assert len(examples) >= 40
