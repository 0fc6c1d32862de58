"""Read sources' files, in worker processes if they are large, and pass the rows to a RowWriter."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from ...common.process_pool import create_process_pool
from ...common.progress import show_progress
from ...engine.warehouse import Warehouse
from ...readers.discovery import iter_data_members
from ...readers.format_detection import split_into_chunks
from ...readers.parse_tasks import TaskItem, group_into_tasks, parse_task
from ...readers.streams import MEGABYTE, translate_read_errors
from ...readers.table_conversion import read_table_batches
from .bulk import BULK_KINDS, is_bulk_file
from .registry import Source
from .staging import RowWriter

# For less input, starting worker processes takes longer than it saves.
MIN_PARALLEL_BYTES = 8 * MEGABYTE
# If there is a file in this size range for every worker, workers open such files themselves.
# Decompression is then parallel, and no text is sent between processes.
FILE_TASK_BYTES = range(2 * MEGABYTE, 100 * MEGABYTE)
WORKER_MEMORY_BYTES = 300 * MEGABYTE


def read_sources(warehouse: Warehouse, sources: list[Source], *, requires_ids: bool = True) -> None:
    """Insert the rows of `sources`, which share one role and `paper_set`, and set their counts.

    A bulk file without a `paper_set` is only flagged `is_bulk`; `scan_bulk_sources` reads it.
    """
    writer = RowWriter(warehouse, sources)
    worker_count = warehouse.resources.count_workers(WORKER_MEMORY_BYTES)
    has_file_tasks = (
        sum(source.byte_count in FILE_TASK_BYTES for source in sources) >= worker_count > 1
    )
    with ExitStack() as stack:
        total_bytes = sum(source.byte_count for source in sources)
        progress = stack.enter_context(show_progress(total_bytes, "Reading"))

        def iter_task_items() -> Iterator[TaskItem]:
            for source in sources:
                progress.detail = source.name
                is_file_task = has_file_tasks and source.byte_count in FILE_TASK_BYTES
                yield from _read_source(source, writer, requires_ids, is_file_task)
                progress.add_progress(source.byte_count)

        tasks = group_into_tasks(iter_task_items())
        if worker_count > 1 and total_bytes >= MIN_PARALLEL_BYTES:
            pool = stack.enter_context(create_process_pool(worker_count))
            results = pool.map(parse_task, tasks, buffersize=2 * worker_count + 1)
        else:
            results = map(parse_task, tasks)
        for result in results:
            for source_id, batch in result:
                writer.write_batch(source_id, batch)
    writer.close()


def _read_source(
    source: Source, writer: RowWriter, requires_ids: bool, is_file_task: bool
) -> Iterator[TaskItem]:
    """Write the tabular members of `source` to `writer`, and yield task items for the others."""
    source.skipped_members = []
    for member in iter_data_members(Path(source.path), source.skipped_members):
        with translate_read_errors(member.name):
            if chunks := split_into_chunks(member):
                if is_file_task and member.is_only_member:
                    yield source.source_id, Path(source.path)
                    return
                yield from ((source.source_id, chunk) for chunk in chunks)
                continue
            for batch, is_synthetic in read_table_batches(member, requires_ids):
                source.is_synthetic |= is_synthetic
                if (
                    batch.kind in BULK_KINDS
                    and source.role == "study"
                    and member.is_only_member
                    and is_bulk_file(source)
                    and not source.record_count
                ):
                    source.is_bulk = True
                    if source.paper_set is None:
                        return
                writer.write_batch(source.source_id, batch)
            source.skipped_members += [f"sheet {name}" for name in member.skipped_sheets]
