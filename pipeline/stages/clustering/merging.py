"""Merge undersized or indistinct clusters into adjacent clusters, in rounds."""

from functools import partial
from typing import Any

import pyarrow as pa

from ...engine.warehouse import Warehouse
from .graphs import Graph

QUERIES = "clustering/queries/merging"


def merge_small_clusters(
    warehouse: Warehouse, graph: Graph, assignments: pa.Table, min_size: int
) -> pa.Table:
    """Return new assignments. A cluster under `min_size` papers remains only if it is isolated."""
    _store_assignments(warehouse, graph, assignments)
    create_table = partial(warehouse.create_relation, "TEMP TABLE")
    create_table(f"{QUERIES}/small_cluster_edges", edges_table=graph.edges_table, min_size=min_size)
    while _apply_merges(warehouse, "pending_merges", min_size=min_size):
        create_table(f"{QUERIES}/redirected_edges", "small_cluster_edges")
    return warehouse.fetch_arrow(f"{QUERIES}/merged_assignments")


def merge_indistinct_clusters(
    warehouse: Warehouse, graph: Graph, assignments: pa.Table
) -> pa.Table:
    """Return new assignments, without the splits that the density of edges does not support."""
    _store_assignments(warehouse, graph, assignments)
    while _apply_merges(warehouse, "indistinct_merges", edges_table=graph.edges_table):
        pass
    return warehouse.fetch_arrow(f"{QUERIES}/merged_assignments")


def reassign_nodes(
    warehouse: Warehouse, graph: Graph, assignments: pa.Table, min_size: int, level: int
) -> pa.Table:
    """Return new assignments, in which the topic map's weakly attached nodes have moved."""
    _store_assignments(warehouse, graph, assignments)
    return warehouse.fetch_arrow(
        f"{QUERIES}/reassigned_nodes", edges_table=graph.edges_table, min_size=min_size, level=level
    )


def _store_assignments(warehouse: Warehouse, graph: Graph, assignments: pa.Table) -> None:
    warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/merged_nodes",
        nodes_table=graph.nodes_table,
        assignments=assignments,
    )


def _apply_merges(warehouse: Warehouse, query: str, **arguments: Any) -> bool:
    """Run one round of the merges that `query` selects. Return whether there were any."""
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/{query}", "pending_merges", **arguments)
    if merge_count := warehouse.fetch_row(f"{QUERIES}/merge_count")["merge_count"]:
        warehouse.execute_file(f"{QUERIES}/apply_merges")
    return bool(merge_count)
