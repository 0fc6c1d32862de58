"""A graph partitioned into blocks, held in temporary tables, and the operations on them."""

import math
from collections import deque
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple

import pyarrow as pa

from ...engine.job import Job
from .graphs import Graph, GraphSize, LoadedGraph, create_cluster_graph
from .leiden import ArrayGraph, LeidenOptions
from .resolution_search import Target

QUERIES = "clustering/queries/blocks"
BLOCKS_PER_EDGE_LIMIT = 3
# Larger blocks take longer per edge, and need more memory in each worker.
MAX_BLOCK_EDGE_LIMIT = 2_000_000
MIN_CLUSTERS_PER_BLOCK = 5
# The initial blocks come from a sample of the papers, whose subgraph has at least this mean degree.
MIN_SAMPLED_DEGREE = 12
# On a generated graph, blocks split half of the intra-cluster pairs with 3, and a tenth with 8.
MAX_SPARSIFIED_DEGREE = 8
# The sparsified graph has at most `block_pairs` edges, or this many per paper if that is more.
SPARSIFIED_EDGES_PER_PAPER = 4


def get_edge_limit(block_pairs: int) -> int:
    """The number of edges that a worker needs memory for. A typical block has a third of it."""
    return min(block_pairs, MAX_BLOCK_EDGE_LIMIT)


def count_blocks(size: GraphSize, target: Target, block_pairs: int) -> int:
    """The count depends only on the graph and the settings, so results match across machines."""
    if size.edge_count <= block_pairs:
        return 1
    cluster_count = size.paper_count / target.estimate_cluster_size(size.paper_count)
    block_size = get_edge_limit(block_pairs) / BLOCKS_PER_EDGE_LIMIT
    required_count = math.ceil(size.edge_count / block_size)
    return max(1, min(required_count, int(cluster_count / MIN_CLUSTERS_PER_BLOCK)))


class IndexRange(NamedTuple):
    """The inclusive range of node indices of one or more consecutive blocks."""

    first_index: int
    last_index: int


class BlockedGraph:
    """The working tables of block-wise Leiden on `graph`. Use one instance at a time.

    node_blocks     each node's block and initial cluster
    block_nodes     the nodes, indexed so that each block is one index range
    block_edges     the edges within blocks, by node index
    round_clusters  each node's cluster after the latest round
    moved_nodes     each node's cluster after moves between blocks
    """

    def __init__(self, job: Job, graph: Graph):
        self.job = job
        self.warehouse = job.warehouse
        self.graph = graph
        self.ranges: list[IndexRange] = []  # One per block.

    def load_sparsified_graph(self, salt: str, size: GraphSize) -> LoadedGraph:
        """A sample of the papers, each with its strongest edges within the sample."""
        mean_degree = 2 * size.edge_count / size.node_count
        stride = max(1, int(mean_degree / MIN_SAMPLED_DEGREE))
        edges_per_paper = max(
            SPARSIFIED_EDGES_PER_PAPER, self.warehouse.settings["block_pairs"] // size.paper_count
        )
        self._create_table("proxy_nodes", salt=salt, sampling_stride=stride)
        return LoadedGraph.from_arrow(
            self.warehouse.fetch_arrow(f"{QUERIES}/sparsified_nodes", sampling_stride=stride),
            self.warehouse.fetch_arrow(
                f"{QUERIES}/sparsified_edges",
                edges_table=self.graph.edges_table,
                top_count=min(MAX_SPARSIFIED_DEGREE, edges_per_paper * stride),
            ),
        )

    def reset_clusters(self) -> None:
        """Keep the blocks, and make each node a singleton cluster."""
        self._create_table("singleton_node_blocks", "node_blocks")

    def pack_blocks(
        self, cluster_graph: Graph, merged_clusters: pa.Table, groups: pa.Table, block_count: int
    ) -> None:
        """Form new blocks. `merged_clusters` and `groups` are clusterings of `cluster_graph`."""
        self._create_table(
            "packed_node_blocks",
            "node_blocks",
            cluster_nodes_table=cluster_graph.nodes_table,
            merged_clusters=merged_clusters,
            cluster_groups=groups,
            block_count=block_count,
        )

    def index_blocks(self) -> None:
        """Rebuild `block_nodes`, `block_edges` and `ranges` from `node_blocks`."""
        self._create_table("block_nodes")
        self._create_table("block_edges")
        rows = self.warehouse.fetch_rows(f"{QUERIES}/block_ranges")
        self.ranges = [IndexRange(**row) for row in rows]

    def set_initial_clusters(self, merged_clusters: pa.Table) -> None:
        """Keep the blocks, and start the next round from `merged_clusters`."""
        self._create_table("restarted_node_blocks", "node_blocks", merged_clusters=merged_clusters)
        self._create_table("block_nodes")

    def load_range(self, index_range: IndexRange) -> LoadedGraph:
        nodes = self.warehouse.fetch_arrow(f"{QUERIES}/range_nodes", **index_range._asdict())
        edges = self.warehouse.fetch_arrow(f"{QUERIES}/range_edges", **index_range._asdict())
        # A range has at most one cluster per node, so this offset makes cluster ids unique.
        return LoadedGraph.from_arrow(nodes, edges, cluster_id_offset=index_range.first_index)

    def run_round(
        self, pool: Executor, ranges: list[IndexRange], resolution: float, options: LeidenOptions
    ) -> None:
        """Run Leiden on each of `ranges`, and replace `round_clusters` with the result."""
        pending_blocks: deque[LoadedGraph] = deque()

        def load_block(index_range: IndexRange) -> ArrayGraph:
            pending_blocks.append(block := self.load_range(index_range))
            return block.arrays

        run_leiden = partial(ArrayGraph.run_leiden, resolution=resolution, options=options)
        buffer_size = 2 * self.warehouse.resources.threads
        assignments = []
        for cluster_ids in pool.map(run_leiden, map(load_block, ranges), buffersize=buffer_size):
            assignments.append(pending_blocks.popleft().to_assignments(cluster_ids))
            self.job.show_progress(f"block {len(assignments)} of {len(ranges)}")
        self._create_table("round_clusters", assignments=pa.concat_tables(assignments))

    def fetch_assignments(self, *, is_initial: bool = False) -> pa.Table:
        """The clusters after the latest round or, if `is_initial`, before it."""
        return self.warehouse.fetch_arrow(f"{QUERIES}/round_assignments", is_initial=is_initial)

    def fetch_quality_gain(self, resolution: float) -> float:
        row = self.warehouse.fetch_row(f"{QUERIES}/quality_gain", resolution=resolution)
        return row["relative_gain"]

    def move_nodes(self, resolution: float) -> None:
        """Move each node to its best cluster in any block. Drops `block_edges` to save memory."""
        self._create_table("node_quality", resolution=resolution)
        self.drop_block_edges()
        self._create_table("moved_nodes", resolution=resolution)

    def attach_nodes(self, assignments: pa.Table) -> None:
        """Put each node in its most connected cluster of the sparsified graph."""
        self._create_table("attached_nodes", "moved_nodes", assignments=assignments)
        self.warehouse.db.execute("DROP TABLE proxy_nodes")

    def contract_clusters(self, max_edge_count: int, sampling_stride: int) -> Graph:
        """The graph whose nodes are the clusters of `moved_nodes`."""
        return create_cluster_graph(
            self.warehouse, "packing", self.graph, "moved_nodes", max_edge_count, sampling_stride
        )

    def drop_block_edges(self) -> None:
        self.warehouse.db.execute("DROP TABLE block_edges")

    def _create_table(self, query: str, table: str = "", **arguments: Any) -> None:
        self.warehouse.create_relation(
            "TEMP TABLE",
            f"{QUERIES}/{query}",
            table,
            nodes_table=self.graph.nodes_table,
            edges_table=self.graph.edges_table,
            **arguments,
        )
