"""Memory and thread limits of a run. Results never depend on them."""

import os
import re
from dataclasses import dataclass
from typing import Self

import psutil

from .errors import InvalidInputError

GIGABYTE = 10**9
MIN_MEMORY = GIGABYTE
DEFAULT_MEMORY_FRACTION = 0.75
# DuckDB slightly exceeds its limit, and Python and the workers need the rest.
DUCKDB_MEMORY_FRACTION = 0.6
# While Python holds a large matrix or graph, DuckDB's limit is reduced.
PYTHON_MEMORY_FRACTION = 0.75
REDUCED_DUCKDB_MEMORY_FRACTION = 0.1


@dataclass(frozen=True)
class Resources:
    memory: int
    threads: int

    @classmethod
    def from_options(cls, memory: str | None = None, threads: int | None = None) -> Self:
        default_memory = int(psutil.virtual_memory().total * DEFAULT_MEMORY_FRACTION)
        return cls(
            _parse_memory(memory) if memory else default_memory,
            threads or os.process_cpu_count() or 1,
        )

    @property
    def duckdb_memory(self) -> int:
        return int(self.memory * DUCKDB_MEMORY_FRACTION)

    @property
    def worker_memory(self) -> int:
        """The bytes outside DuckDB's limit, which all workers share."""
        return self.memory - self.duckdb_memory

    def count_workers(self, bytes_per_worker: int) -> int:
        """The number of workers that fit in `worker_memory`; at least 1."""
        return max(1, min(self.threads, self.worker_memory // max(bytes_per_worker, 1)))


def _parse_memory(text: str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *([MGT])(I?)B?", text.strip().upper())
    if not match:
        raise InvalidInputError(
            f"--memory {text}: expected a size with a unit, such as 8GB or 1500MB."
        )
    size = int(float(match[1]) * (1024 if match[3] else 1000) ** ("MGT".index(match[2]) + 2))
    if size < MIN_MEMORY:
        raise InvalidInputError(f"--memory {text}: the minimum is 1GB.")
    return size
