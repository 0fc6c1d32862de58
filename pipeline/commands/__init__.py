"""The command line: one module per command. Workflows are imported lazily, so `--help` is fast."""

import io
import sys
from typing import cast

import typer

from ..common import interrupts
from ..common.errors import TopicAtlasError
from ..workflows.system_errors import translate_system_errors
from . import (
    analogies,
    assign,
    classify,
    curate,
    export,
    fetch,
    generate,
    label,
    load,
    nearest_words,
    portfolio,
    report,
    run_all,
    sql,
    status,
    unload,
)

app = typer.Typer(
    help="Topic maps, Fields of Research and a clustering accuracy study for your own papers.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for module in (
    run_all,
    load,
    unload,
    fetch,
    status,
    sql,
    report,
    export,
    label,
    curate,
    assign,
    portfolio,
    classify,
    nearest_words,
    analogies,
    generate,
):
    app.add_typer(module.app)


def main() -> None:
    # Titles can contain characters that the locale's encoding lacks.
    cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    interrupts.install_sigint_handler()
    # Concurrent steps need the GIL briefly after each statement. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    try:
        with translate_system_errors():
            app()
    except BaseException as error:
        # A destructor, such as that of a partly written archive, would print a traceback at exit.
        sys.unraisablehook = lambda _: None
        if interrupts.interrupted.is_set():
            print("Interrupted. Rerun the command to resume.", file=sys.stderr)
            sys.exit(130)
        if not isinstance(error, TopicAtlasError):
            raise
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
