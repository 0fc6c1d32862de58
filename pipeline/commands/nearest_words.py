"""The `nearest-words` command."""

from typing import Annotated

import typer

from ..workflows.warehouse_file import WarehouseFile
from . import options
lazy from ..workflows.classification import find_nearest_words
lazy from .printing import print_table

app = typer.Typer()


@app.command("nearest-words")
def list_nearest_words(
    word: Annotated[str, typer.Argument(help="One word.")],
    model: options.WordModelOption = options.WordModel.titles,
    count: options.WordCountOption = 10,
    warehouse: options.WarehouseOption = None,
) -> None:
    """List the words nearest to a word in a field model's embedding.

    Example: topicatlas nearest-words infants
    """
    file = WarehouseFile.from_options(warehouse)
    rows = find_nearest_words(file, model.value, [word], [1], count)
    print_table(["word", "similarity"], [row.values() for row in rows])
