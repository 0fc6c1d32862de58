"""What to cluster: the rows of a step's `requests` query, and the graph that each refers to."""

from dataclasses import asdict, dataclass
from typing import Literal

from ...engine.job import Job
from ...engine.warehouse import Warehouse
from .graphs import Graph, create_graph_views
from .leiden import LeidenOptions
from .resolution_search import Target


@dataclass(frozen=True)
class Request:
    """One level of one run."""

    run_id: int
    main_run_id: int
    level: int
    model: str
    seed: int
    pair_count: int  # Edges of the level-1 graph.
    target_kind: Literal["granularity", "count"]
    target_value: float
    min_size: int
    merges_small: bool
    is_held_out: bool = False

    @property
    def partition(self) -> str:
        return f"{self.run_id}:{self.level}"

    @property
    def prerequisites(self) -> set[str]:
        """The partitions of the level below, and of the main run, whose resolution it uses."""
        partitions = {f"{self.run_id}:{level}" for level in range(1, self.level)}
        return (partitions | {f"{self.main_run_id}:{self.level}"}) - {self.partition}

    @property
    def label(self) -> str:
        return f"{self.model}, level {self.level}"

    @property
    def salt(self) -> str:
        """Seeds the run's random draws, independently of other models and seeds."""
        return f"{self.model}/{self.seed}"

    @property
    def target(self) -> Target:
        return Target(self.target_kind, self.target_value, self.min_size)

    def get_leiden_options(self, warehouse: Warehouse) -> LeidenOptions:
        settings = warehouse.settings
        return LeidenOptions(settings["engine"], settings["leiden_iterations"], self.seed)


def fetch_requests(job: Job, level: int, *, is_main: bool) -> list[Request]:
    rows = job.warehouse.fetch_rows(job.get_query_name("requests"), level=level, is_main=is_main)
    return [Request(**row) for row in rows]


def create_paper_graph(job: Job, request: Request) -> Graph:
    """The level-1 graph of the request's run."""
    return create_graph_views(
        job.warehouse,
        f"run_{request.run_id}",
        job.get_query_name("nodes"),
        job.get_query_name("edges"),
        asdict(request),
    )
