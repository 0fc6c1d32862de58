import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pipeline.synthetic.generate import generate_corpus
from pipeline.workflows.connection import open_warehouse
from tests.exports.edge_cases import TITLES
from tests.support import run_cli


@pytest.fixture(scope="session")
def export_warehouse_path(create_shared_directory):
    """A built warehouse of 700 generated papers, of which the first have the edge-case TITLES."""
    return create_shared_directory("exports", _build_warehouse) / "w.duckdb"


def _build_warehouse(directory):
    path, *_ = generate_corpus(directory / "in", 700)
    papers = pq.read_table(path)
    titles = pa.array([*TITLES, *papers["title"].to_pylist()[len(TITLES) :]])
    pq.write_table(papers.set_column(1, "title", titles), path)
    settings = ("--set", "seeds=1", "--set", "topic_size=12")
    run_cli("run-all", directory / "in", "--warehouse", directory / "w.duckdb", *settings)


@pytest.fixture
def export_warehouse(export_warehouse_path):
    with open_warehouse(export_warehouse_path) as warehouse:
        yield warehouse
