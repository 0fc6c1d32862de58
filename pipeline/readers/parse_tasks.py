"""Group chunks into tasks for worker processes, and parse a task into Arrow batches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .batches import Chunk, RowBatch
from .discovery import iter_data_members
from .format_detection import split_into_chunks
from .streams import MEGABYTE, translate_read_errors

TASK_BYTES = 4 * MEGABYTE
type TaskItem = tuple[int, Chunk | Path]  # A source_id, with one chunk or the complete file.


def group_into_tasks(items: Iterable[TaskItem]) -> Iterator[list[TaskItem]]:
    """Group `items`, of one file or several, into tasks of about TASK_BYTES."""
    task: list[TaskItem] = []
    byte_count = 0
    for source_id, content in items:
        task.append((source_id, content))
        byte_count += len(content.data) if isinstance(content, Chunk) else TASK_BYTES
        if byte_count >= TASK_BYTES:
            yield task
            task, byte_count = [], 0
    if task:
        yield task


def parse_task(task: list[TaskItem]) -> list[tuple[int, RowBatch]]:
    """The batches of `task`, each with its source_id."""
    rows_by_key: dict[tuple[int, str, str], list[dict[str, Any]]] = defaultdict(list)
    batches: list[tuple[int, RowBatch]] = []
    for source_id, content in task:
        if isinstance(content, Path):
            batches += _parse_file(source_id, content)
            continue
        with translate_read_errors(content.name):
            for kind, format, rows in content.parse(content):
                rows_by_key[source_id, kind, format] += rows
    return batches + [
        (source_id, RowBatch.from_rows(kind, format, rows))
        for (source_id, kind, format), rows in rows_by_key.items()
    ]


def _parse_file(source_id: int, path: Path) -> Iterator[tuple[int, RowBatch]]:
    for member in iter_data_members(path):
        with translate_read_errors(member.name):
            chunks = split_into_chunks(member) or ()
            for task in group_into_tasks((source_id, chunk) for chunk in chunks):
                yield from parse_task(task)
