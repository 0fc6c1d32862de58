"""What a stage declares besides its SQL files: settings, Python steps and reports."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Setting:
    """A value that persists in the warehouse. SQL reads it with `getvariable('name')`."""

    name: str
    type: Any  # A msgspec type, such as `Annotated[int, Meta(ge=1)]`.
    default: Any
    help: str
    paper: Any = None  # The default under `--preset paper`, where that differs.


@dataclass(frozen=True)
class PythonStep:
    """Fills tables that SQL cannot compute. A `CREATE TABLE` file declares each output.

    `run` is "package.module:function". It is imported only when the step is stale, and is called
    with a `Job`. The step's inputs are the tables that `queries` (directories or files under
    `sql/`) read. Its settings are those that the queries read, plus `settings`, which Python reads.
    """

    run: str
    outputs: tuple[str, ...]
    queries: tuple[str, ...]
    settings: tuple[str, ...] = ()
    is_parallel: bool = False  # Whether it is long and uses all cores.


@dataclass(frozen=True)
class Report:
    """`templates/<name>/page.html.j2`, rendered with the rows of each query in `queries`.

    If that directory's `skip_reason.sql` returns a `reason`, the report is not written.
    """

    name: str
    queries: str


@dataclass(frozen=True)
class Stage:
    settings: tuple[Setting, ...] = ()
    steps: tuple[PythonStep, ...] = ()
    reports: tuple[Report, ...] = ()
    # Takes all setting values. Returns an error message if some are incompatible.
    conflict: Callable[[dict[str, Any]], str | None] = lambda settings: None
