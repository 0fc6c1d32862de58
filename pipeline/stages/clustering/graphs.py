"""Graphs as relations in the warehouse, and their transfer to in-memory arrays."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import ConstantExpression

from ...engine.sql_files import get_sql_file
from ...engine.warehouse import Warehouse
from .leiden import ArrayGraph

QUERIES = "clustering/queries/graph"


@dataclass(frozen=True)
class Graph:
    """The names of a graph's relations. Queries take them as parameters of the same names."""

    nodes_table: str  # Columns: node_id, node_weight, paper_count.
    edges_table: str  # Columns: source, target, weight. Each edge appears once.


@dataclass(frozen=True)
class GraphSize:
    node_count: int
    paper_count: int
    edge_count: int


@dataclass(frozen=True)
class LoadedGraph:
    """A graph or a subgraph in memory, with the node_id of each node index."""

    arrays: ArrayGraph
    node_ids: np.ndarray
    cluster_id_offset: int = 0

    @classmethod
    def from_arrow(
        cls, nodes: pa.Table, edges: pa.Table, cluster_id_offset: int = 0
    ) -> LoadedGraph:
        """Apart from the leading node_id, the columns are in the order of ArrayGraph's fields."""
        node_ids, *node_columns = map(np.asarray, nodes.columns)
        arrays = ArrayGraph(*map(np.asarray, edges.columns), *node_columns)
        return cls(arrays, node_ids, cluster_id_offset)

    def to_assignments(self, cluster_ids: np.ndarray) -> pa.Table:
        return pa.table(
            {"node_id": self.node_ids, "cluster_id": cluster_ids + self.cluster_id_offset}
        )


def create_graph_views(
    warehouse: Warehouse,
    name: str,
    nodes_query: str,
    edges_query: str,
    parameters: Mapping[str, Any],
) -> Graph:
    """Define the graph `name` as two temporary views, without copying its edges."""
    graph = Graph(f"{name}_nodes", f"{name}_edges")
    for view, query in ((graph.nodes_table, nodes_query), (graph.edges_table, edges_query)):
        # A view evaluates getvariable() on each read, by which time another query may have set it.
        definition = re.sub(
            r"getvariable\('(\w+)'\)",
            lambda match: str(ConstantExpression(parameters[match[1]])),
            get_sql_file(query).body,
        )
        warehouse.db.execute(f"CREATE OR REPLACE TEMP VIEW {view} AS {definition}")
    return graph


def create_cluster_graph(
    warehouse: Warehouse,
    name: str,
    graph: Graph,
    clusters_table: str,
    max_edge_count: int,
    sampling_stride: int = 1,
) -> Graph:
    """Contract each cluster of `graph` to one node, and store the result as temporary tables.

    `clusters_table` has the node columns of `graph` and cluster_id.
    """
    cluster_graph = Graph(f"{name}_nodes", f"{name}_edges")
    warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/cluster_graph_nodes",
        cluster_graph.nodes_table,
        clusters_table=clusters_table,
    )
    warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/cluster_graph_edges",
        cluster_graph.edges_table,
        edges_table=graph.edges_table,
        clusters_table=clusters_table,
        cluster_nodes_table=cluster_graph.nodes_table,
        max_edge_count=max_edge_count,
        sampling_stride=sampling_stride,
    )
    return cluster_graph


def drop_cluster_graph(warehouse: Warehouse, graph: Graph) -> None:
    warehouse.db.execute(f"DROP TABLE {graph.nodes_table}; DROP TABLE {graph.edges_table}")


def measure_graph(warehouse: Warehouse, graph: Graph, edge_count: int) -> GraphSize:
    """The caller supplies `edge_count`, because counting would scan every edge."""
    counts = warehouse.fetch_row(f"{QUERIES}/graph_size", nodes_table=graph.nodes_table)
    return GraphSize(**counts, edge_count=edge_count)


def load_graph(
    warehouse: Warehouse, graph: Graph, edges_query: str = f"{QUERIES}/sorted_edges"
) -> LoadedGraph:
    """Load all nodes as singleton clusters, and the edges that `edges_query` selects."""
    warehouse.create_relation(
        "TEMP TABLE", f"{QUERIES}/indexed_nodes", nodes_table=graph.nodes_table
    )
    return LoadedGraph.from_arrow(
        warehouse.fetch_arrow(f"{QUERIES}/sorted_nodes"),
        warehouse.fetch_arrow(edges_query, edges_table=graph.edges_table),
    )
