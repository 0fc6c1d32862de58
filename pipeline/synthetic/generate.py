"""Write a synthetic corpus as Parquet files."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from ..common.errors import InvalidInputError
from ..common.files import write_atomically
from ..common.progress import show_progress
from ..common.resources import Resources
from ..engine.plan import Plan
from ..engine.warehouse import Warehouse

METADATA_KEY = b"topicatlas_synthetic"  # Identifies a generated Parquet file.
MIN_PAPER_COUNT = 50
MAX_PAPER_COUNT = 100_000_000  # Eight ids per paper must fit in 32 bits.
PARTITION_SIZE = 50_000
# The tables of the generative model, in dependency order.
MODEL_TABLES = (
    "disciplines",
    "specialty_names",
    "text_templates",
    "topic_hierarchy",
    "planted_topics",
    "topic_vocabulary",
    "journals",
    "planted_papers",
)
OUTPUT_TABLES = ("documents", "citations", "grants", "related_scores", "journal_list")


def generate_corpus(
    output_directory: Path,
    paper_count: int,
    seed: int = 1,
    *,
    related_scores: bool = False,
    abstracts: bool = True,
    resources: Resources | None = None,
) -> list[Path]:
    """Write one file per table to `output_directory`, replacing a previously generated corpus."""
    if not MIN_PAPER_COUNT <= paper_count <= MAX_PAPER_COUNT:
        raise InvalidInputError(
            f"--papers {paper_count}: expected a number from {MIN_PAPER_COUNT} "
            f"to {MAX_PAPER_COUNT:,}."
        )
    paths = {table: output_directory / f"{table}.parquet" for table in OUTPUT_TABLES}
    _delete_generated_files(list(paths.values()))
    if not related_scores:
        del paths["related_scores"]
    variables = {"paper_count": paper_count, "seed": seed, "has_abstracts": abstracts}
    metadata = json.dumps({"papers": paper_count, "seed": seed, "abstracts": abstracts})
    resources = resources or Resources.from_options()
    with _open_in_memory_warehouse(output_directory, resources) as warehouse:
        for table in MODEL_TABLES:
            warehouse.create_relation("TABLE", f"synthetic/queries/model/{table}", **variables)
        partitions = warehouse.fetch_rows(
            "synthetic/queries/id_partitions", partition_size=PARTITION_SIZE
        )

        def iter_partitions(table: str) -> Iterator[pa.Table]:
            # `journal_list` does not depend on the partition.
            for id_range in partitions[:1] if table == "journal_list" else partitions:
                warehouse.create_relation("TABLE", "synthetic/queries/partition_papers", **id_range)
                yield warehouse.fetch_arrow(f"synthetic/queries/output/{table}", **variables)
                progress_bar.add_progress()

        with show_progress(len(partitions) * (len(paths) - 1) + 1) as progress_bar:
            for table, path in paths.items():
                progress_bar.label = f"Generating {table}"
                _write_parquet(path, iter_partitions(table), metadata)
    return list(paths.values())


def _delete_generated_files(paths: list[Path]) -> None:
    """Delete `paths`. If any of them was not generated, raise and delete none."""
    existing_paths = [path for path in paths if path.exists()]
    for path in existing_paths:
        if not _is_generated(path):
            raise InvalidInputError(
                f"{path} is not a generated file and is not overwritten. "
                "Choose another output directory."
            )
    for path in existing_paths:
        path.unlink()


def _is_generated(path: Path) -> bool:
    try:
        return METADATA_KEY in (pq.read_metadata(path).metadata or {})
    except pa.ArrowInvalid:
        return False


@contextmanager
def _open_in_memory_warehouse(output_directory: Path, resources: Resources) -> Iterator[Warehouse]:
    """Yield a warehouse that spills to a temporary subdirectory of `output_directory`."""
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".spill-", dir=output_directory) as spill_directory:
        config: dict[str, str | bool | int | float | list[str]] = {
            "memory_limit": f"{resources.duckdb_memory}B",
            "threads": resources.threads,
            "temp_directory": spill_directory,
        }
        with duckdb.connect(config=config) as db:
            db.execute("SET enable_progress_bar = false")
            yield Warehouse(db, Path(spill_directory), Plan({}), resources, Path(spill_directory))


def _write_parquet(path: Path, partitions: Iterator[pa.Table], metadata: str) -> None:
    first_partition = next(partitions)
    schema = first_partition.schema.with_metadata({METADATA_KEY: metadata})
    with (
        write_atomically(path) as temporary_path,
        pq.ParquetWriter(temporary_path, schema, use_dictionary=False) as writer,
    ):
        for partition in chain([first_partition], partitions):
            writer.write_table(partition)
