"""In-memory tables as sources."""

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from pipeline import InvalidInputError
from pipeline.api.arguments import convert_inputs
from pipeline.workflows.loading import load_inputs
from tests.support import fetch_all

COLUMNS = {
    "pmid": [1, 2, 3],
    "title": ["Coral", "Glaciers", "Bees"],
    "journal": ["Reefs", "Ice", None],
    "year": [2020, None, 2021],
    "authors": [["Ito A", "Roy B"], ["Kim C"], ["Roy B"]],
}
FRAMES = {
    "arrow chunks": pa.Table.from_batches(pa.table(COLUMNS).to_batches(2)),
    "pandas": pd.DataFrame(COLUMNS).astype({"journal": "category"}),
    "pandas range index": pd.DataFrame(COLUMNS, pd.RangeIndex(1, 4, name="pmid")).drop(
        columns="pmid"
    ),
    "pandas duplicate index": pd.DataFrame(COLUMNS).set_index("pmid", drop=False),
    "pandas unnamed index": pd.DataFrame(COLUMNS, index=[7, 3, 9]),
    "polars": pl.DataFrame(COLUMNS).cast({"journal": pl.Categorical}),
    "polars NaN": pl.DataFrame(COLUMNS | {"year": [2020.0, float("nan"), 2021.0]}),
}


def load_frames(warehouse, inputs, load_mode="strict"):
    load_inputs(warehouse, convert_inputs(inputs), "study", load_mode)


@pytest.mark.parametrize("name", FRAMES)
def test_all_frame_types_convert_to_the_same_rows(name):
    [table] = convert_inputs(FRAMES[name])
    assert table.to_pydict() == COLUMNS
    assert table.schema.field("journal").type == pa.string()


def test_repeated_table_changes_nothing(warehouse):
    load_frames(warehouse, FRAMES["polars"])
    rows = fetch_all(warehouse, f"SELECT {', '.join(COLUMNS)} FROM documents ORDER BY pmid")
    assert rows == list(zip(*COLUMNS.values(), strict=True))
    queries = ["FROM sources", "FROM table_states ORDER BY table_name", "FROM step_log"]
    expected = [fetch_all(warehouse, query) for query in queries]
    load_frames(warehouse, FRAMES["arrow chunks"])
    assert [fetch_all(warehouse, query) for query in queries] == expected


def test_table_survives_loading_the_directory_of_the_warehouse(warehouse, tmp_path):
    load_frames(warehouse, FRAMES["pandas"])
    (tmp_path / "citations.csv").write_text("citing,cited\n2,1\n", encoding="utf-8")
    load_frames(warehouse, tmp_path)
    assert fetch_all(warehouse, "SELECT count(*) FROM documents") == [(3,)]
    assert fetch_all(warehouse, "FROM citations") == [(2, 1)]


def test_modified_table_requires_a_load_mode(warehouse):
    load_frames(warehouse, FRAMES["pandas"])
    with pytest.raises(InvalidInputError, match="--replace"):
        load_frames(warehouse, FRAMES["pandas"].head(2))
    load_frames(warehouse, FRAMES["pandas"].head(2), "replace")
    assert fetch_all(warehouse, "SELECT pmid FROM documents ORDER BY pmid") == [(1,), (2,)]


@pytest.mark.parametrize(
    "inputs", [5, [None], pd.DataFrame({"pmid": [1, "a"]}), pa.chunked_array([[1]])]
)
def test_invalid_input_is_rejected(inputs):
    with pytest.raises(InvalidInputError):
        convert_inputs(inputs)
