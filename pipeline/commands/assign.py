"""The `assign` command."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
lazy import pyarrow as pa

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.assignment import assign_documents
lazy from .printing import print_arrow, print_table

app = typer.Typer()

TABLE_COLUMNS = ["doc_id", "title", "topic_id", "label", "confidence", "runner_up", "note"]


@app.command("assign")
def assign_topics(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Papers in any format that `load` reads, or prose in .txt or .md."),
    ] = None,
    text: Annotated[str | None, typer.Option(help="A title or abstract to assign.")] = None,
    neighbors: Annotated[
        int, typer.Option(metavar="N", help="Add the N nearest papers on the map.")
    ] = 0,
    experts: Annotated[
        int, typer.Option(metavar="N", help="Add N possible reviewers, with their nearest papers.")
    ] = 0,
    output_format: options.PrintFormatOption = options.PrintFormat.table,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Assign new papers or a proposal to topics, with a confidence and a runner-up.

    The map does not change.

    Example: topicatlas assign new-papers.xml proposal.txt --neighbors 5 --experts 5
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    texts = [] if text is None else [text]
    assignments = assign_documents(
        file,
        paths or [],
        texts,
        max_neighbors=neighbors,
        max_experts=experts,
        is_csv=output_format == "csv",
    )
    if output_format != "table":
        print_arrow(assignments, output_format)
    elif neighbors or experts:
        _print_recommendations(assignments)
    else:
        print_arrow(assignments.select(TABLE_COLUMNS), output_format)


def _print_recommendations(assignments: pa.Table) -> None:
    """Print each paper's row, followed by a table of its neighbors and one of its experts."""
    for row in assignments.to_pylist():
        print_table(TABLE_COLUMNS, [[row[column] for column in TABLE_COLUMNS]])
        if papers := row.get("neighbors"):
            print("\nNearest papers")
            print_table(list(papers[0]), (paper.values() for paper in papers))
        if experts := row.get("experts"):
            print("\nPossible reviewers")
            headings = ["name", "orcid", "score", "paper_count", "doc_id", "title", "year"]
            print_table(headings, _list_expert_rows(experts))
        elif experts is not None and row["topic_id"] is not None:
            print("\nNo possible reviewer: the nearest papers name no other author.")
        print()


def _list_expert_rows(experts: list[dict[str, Any]]) -> Iterator[list[object]]:
    """One row per expert and paper. The expert's own columns are filled in the first only."""
    for expert in experts:
        values = [expert[column] for column in ("name", "orcid", "score", "paper_count")]
        for paper in expert["papers"]:
            yield [*values, paper["doc_id"], paper["title"], paper["year"]]
            values = [None] * len(values)
