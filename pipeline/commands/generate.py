"""The `generate` command."""

from pathlib import Path
from typing import Annotated

import typer

from . import options
lazy from ..common.resources import Resources
lazy from ..synthetic.generate import generate_corpus

app = typer.Typer()


@app.command("generate")
def generate_papers(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The output directory.")],
    papers: Annotated[int, typer.Option(metavar="N", help="Number of papers.")] = 3000,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=2**30, help="The same seed gives the same rows.")
    ] = 1,
    related_scores: Annotated[
        bool, typer.Option("--related-scores", help="Also write 40 scored neighbours per paper.")
    ] = False,
    abstracts: Annotated[bool, typer.Option(help="Write abstracts, or only titles.")] = True,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Write a synthetic corpus with planted topics, for trials and benchmarks.

    Example: topicatlas generate trial --papers 30000
    """
    resources = Resources.from_options(memory, threads)
    paths = generate_corpus(
        directory,
        papers,
        seed,
        related_scores=related_scores,
        abstracts=abstracts,
        resources=resources,
    )
    print(*paths, sep="\n")
