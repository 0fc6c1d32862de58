"""The warehouse file that a workflow opens, and the default paths around it."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

lazy from ..common.console import log_info
lazy from ..common.resources import Resources
lazy from ..engine.connection import open_file_or_copy, require_warehouse
lazy from ..engine.warehouse import Warehouse
lazy from .connection import open_warehouse
lazy from .plan import PLAN

DEFAULT_WAREHOUSE = Path("warehouse", "topicatlas.duckdb")
DEMO_WAREHOUSE = Path("warehouse", "demo.duckdb")


@dataclass(frozen=True)
class WarehouseFile:
    """A closed warehouse. Each workflow opens it, and closes it before returning."""

    requested_path: Path | None  # None selects the default.
    resources: Resources

    @classmethod
    def from_options(
        cls, path: Path | None, memory: str | None = None, threads: int | None = None
    ) -> Self:
        return cls(path, Resources.from_options(memory, threads))

    @property
    def path(self) -> Path:
        return self.requested_path or DEFAULT_WAREHOUSE

    def open_for_writing(self) -> AbstractContextManager[Warehouse]:
        """Creates the file if it does not exist."""
        return open_warehouse(self.path, self.resources, write=True)

    def open_for_reading(self, *, rebuild: bool = True) -> AbstractContextManager[Warehouse]:
        """With `rebuild`, derived tables from a previous format are rebuilt first."""
        return open_warehouse(self._find_existing_path(), self.resources, rebuild=rebuild)

    def open_for_editing(self, *, allow_copy: bool = False) -> AbstractContextManager[Warehouse]:
        """With `allow_copy`, a temporary copy is edited if the file is locked or read-only."""
        if allow_copy:
            return open_file_or_copy(self._find_existing_path(), PLAN, self.resources)
        return open_warehouse(self._find_existing_path(), self.resources, write=True)

    def _find_existing_path(self) -> Path:
        """The demo substitutes for a default warehouse that does not exist."""
        path = self.path
        if self.requested_path is None and not path.exists() and DEMO_WAREHOUSE.exists():
            log_info(f"Using the synthetic demo in {DEMO_WAREHOUSE}.")
            path = DEMO_WAREHOUSE
        require_warehouse(path)
        return path


def get_reports_directory(warehouse: Warehouse, requested_directory: Path | None) -> Path:
    return requested_directory or warehouse.path.with_name(f"{warehouse.path.stem}-reports")


def get_exports_directory(warehouse: Warehouse, requested_directory: Path | None) -> Path:
    return requested_directory or warehouse.path.with_name(f"{warehouse.path.stem}-exports")
