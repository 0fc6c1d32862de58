import os
import shutil
import time

import pytest
from hypothesis import settings

from pipeline.common.resources import Resources
from pipeline.synthetic.generate import generate_corpus
from pipeline.workflows.connection import open_warehouse
from tests.subject_corpus import SUBJECTS, write_corpus
from tests.support import QUICK_SETTINGS, format_set_options, run_cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


RESOURCES = Resources(2 * 10**9, 2)


@pytest.fixture(scope="session")
def empty_warehouse_path(tmp_path_factory):
    """Copying a warehouse is faster than creating one."""
    path = tmp_path_factory.mktemp("empty") / "test.duckdb"
    with open_warehouse(path, RESOURCES, write=True):
        return path


@pytest.fixture
def warehouse(tmp_path, empty_warehouse_path):
    """An empty warehouse, open for writing."""
    path = tmp_path / empty_warehouse_path.name
    shutil.copy(empty_warehouse_path, path)
    with open_warehouse(path, RESOURCES, write=True) as opened:
        yield opened


@pytest.fixture(scope="session")
def create_shared_directory(tmp_path_factory):
    """A function of `(name, populate)` whose directory is populated once for all xdist workers."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root

    def create_directory(name, populate):
        directory, done, failed = (root / f"{name}{suffix}" for suffix in ("", ".done", ".failed"))
        try:
            directory.mkdir()
        except FileExistsError:
            while not done.exists():
                assert not failed.exists(), f"populating the shared directory {name} failed"
                time.sleep(0.2)
            return directory
        try:
            populate(directory)
        except BaseException:
            failed.touch()
            raise
        done.touch()
        return directory

    return create_directory


@pytest.fixture(scope="session")
def demo_directory(create_shared_directory):
    """A directory in which `run-all` without arguments has built the demo. Read-only."""
    return create_shared_directory("demo", lambda directory: run_cli("run-all", cwd=directory))


@pytest.fixture(scope="session")
def inputs(create_shared_directory):
    """Arguments of `run-all` that name 300 generated papers and 900 training records."""

    def write_inputs(directory):
        generate_corpus(directory / "papers", 300)
        for path in generate_corpus(directory / "broad", 900, seed=2, abstracts=False)[1:3]:
            path.unlink()

    directory = create_shared_directory("Zoë's [2] inputs", write_inputs)
    return [directory / "papers", "--training", directory / "broad"]


@pytest.fixture(scope="session")
def built_warehouse(create_shared_directory, inputs):
    """The warehouse of one run on `inputs`, at a path with special characters. Read-only."""

    def build_warehouse(directory):
        options = [*format_set_options(QUICK_SETTINGS), "--warehouse", directory / "topics.duckdb"]
        run_cli("run-all", *inputs, *options)

    return create_shared_directory("l'été 100% {fini}", build_warehouse) / "topics.duckdb"


@pytest.fixture
def warehouse_copy(built_warehouse, tmp_path):
    """A writable copy of `built_warehouse` and its reports."""
    return shutil.copytree(built_warehouse.parent, tmp_path / "copy") / built_warehouse.name


@pytest.fixture(scope="session")
def subject_warehouse(create_shared_directory):
    """A built warehouse of the four subjects of `subject_corpus`. Read-only."""

    def build_warehouse(directory):
        papers = write_corpus(directory / "in", SUBJECTS)
        run_cli("run-all", papers, "--warehouse", directory / "atlas.duckdb", "--set", "topics=4")

    return create_shared_directory("subjects", build_warehouse) / "atlas.duckdb"


@pytest.fixture
def subject_warehouse_copy(subject_warehouse, tmp_path):
    return shutil.copy(subject_warehouse, tmp_path / subject_warehouse.name)
