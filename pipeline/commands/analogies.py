"""The `analogies` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.classification import find_nearest_words
lazy from .printing import print_table

app = typer.Typer()


@app.command("analogies")
def list_analogies(
    words: Annotated[tuple[str, str, str], typer.Argument(metavar="A B C", help="Three words.")],
    model: options.WordModelOption = options.WordModel.titles,
    count: options.WordCountOption = 10,
    warehouse: options.WarehouseOption = None,
) -> None:
    """List the words that are to C as A is to B in a field model's embedding.

    Example: topicatlas analogies hypertension heart brain --model abstract
    """
    file = WarehouseFile.from_options(warehouse)
    rows = find_nearest_words(file, model.value, words, [1, -1, 1], count)
    print_table(["word", "similarity"], [row.values() for row in rows])
