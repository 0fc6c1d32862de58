"""The `sql` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.querying import EXPLAIN_PREFIX, list_tables, open_query
lazy from .printing import print_arrow, print_relation, print_table

app = typer.Typer()

LISTING_WIDTH = 100
LISTING_FOOTER = """
`sql NAME` describes a table. Tables that you create are listed as "Your tables".
Intermediate tables are in the schema `internal` and can change between releases:
`sql "SHOW TABLES FROM internal"` lists them."""


@app.command("sql")
def run_query(
    query: Annotated[
        str | None, typer.Argument(help="A query, or a table's name to describe its columns.")
    ] = None,
    output_format: options.PrintFormatOption = options.PrintFormat.table,
    warehouse: options.WarehouseOption = None,
    memory: options.MemoryOption = None,
    threads: options.ThreadsOption = None,
) -> None:
    """Run a read-only query. With no query, list the public tables by subject.

    Example: topicatlas sql "SELECT * FROM relative_accuracy" --format csv
    """
    file = WarehouseFile.from_options(warehouse, memory, threads)
    if query:
        with open_query(file, query) as result:
            if output_format == "table" and EXPLAIN_PREFIX.match(query):
                print(*(plan for _, plan in result.fetchall()), sep="\n")
            else:
                print_relation(result, output_format)
    elif output_format == "table":
        subjects = list_tables(file, by_subject=True).to_pylist()
        print_table(["subject", "tables"], [row.values() for row in subjects], LISTING_WIDTH)
        print(LISTING_FOOTER)
    else:
        print_arrow(list_tables(file), output_format)
