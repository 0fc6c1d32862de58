"""Split PMIDs into request batches whose names are stable across resumed downloads."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path


@dataclass(frozen=True)
class Batch:
    name: str  # The stem of its cache file.
    pmids: Sequence[int]

    def format_pmids(self) -> str:
        return ",".join(map(str, self.pmids))

    def split_in_half(self) -> tuple[Batch, Batch]:
        middle = len(self.pmids) // 2
        return (
            Batch(f"{self.name}a", self.pmids[:middle]),
            Batch(f"{self.name}b", self.pmids[middle:]),
        )

    def is_split(self, directory: Path) -> bool:
        """Whether `directory` has cached responses for sub-batches of this batch."""
        return any(directory.glob(f"*{self.name}[ab]*.gz"))


def create_batches(name_prefix: str, pmids: Sequence[int], batch_size: int) -> list[Batch]:
    return [
        Batch(f"{name_prefix}-{number:05}", batch_pmids)
        for number, batch_pmids in enumerate(batched(pmids, batch_size, strict=False), 1)
    ]
