"""Measure the duration of a block, and the peak memory of every process that it starts."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from pipeline.common.package import ROOT


@dataclass
class Cost:
    seconds: float = 0
    peak_bytes: int = 0
    output_seconds: float | None = None  # Until `output_path` existed.

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_bytes / 1e9:.2f} GB"


@contextmanager
def measure_cost(include_self: bool = True, output_path: Path | None = None) -> Iterator[Cost]:
    """The peak is the summed resident memory of all children, and this process's if included."""
    cost, finished, current_process = Cost(), threading.Event(), psutil.Process()

    def sample_memory() -> None:
        while not finished.wait(0.2):
            if output_path and cost.output_seconds is None and output_path.exists():
                cost.output_seconds = time.perf_counter() - start_time
            with suppress(psutil.Error):
                processes = current_process.children(recursive=True)
                processes += [current_process] * include_self
                resident_bytes = sum(process.memory_info().rss for process in processes)
                cost.peak_bytes = max(cost.peak_bytes, resident_bytes)

    start_time = time.perf_counter()
    threading.Thread(target=sample_memory, daemon=True).start()
    try:
        yield cost
    finally:
        cost.seconds = time.perf_counter() - start_time
        finished.set()


def measure_python(*arguments: object, output_path: Path | None = None) -> Cost:
    with measure_cost(include_self=False, output_path=output_path) as cost:
        command = [sys.executable, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode:
        sys.exit(result.stderr)
    return cost


def measure_command(*arguments: object) -> Cost:
    return measure_python(ROOT / "cli.py", *arguments)
