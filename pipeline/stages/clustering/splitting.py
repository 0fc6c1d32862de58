"""Divide one topic's subgraph into a given number of parts."""

import numpy as np
import pyarrow as pa

from ...common.process_pool import create_process_pool
from ...engine.warehouse import Warehouse
from .graphs import LoadedGraph
from .leiden import LeidenOptions

QUERIES = "clustering/queries/split"
# Resolutions of modularity, from coarse to fine. Its usual resolution is 1.
RESOLUTIONS = np.geomspace(0.1, 10, 33).tolist()
LEIDEN_ITERATIONS = 10


def split_subgraph(warehouse: Warehouse, units: pa.Table, part_count: int) -> pa.Table | None:
    """Return (doc_id, part_number) at the lowest resolution that gives `part_count` parts, if any.

    `units` has doc_id and unit_id. The papers of one unit stay together.
    """
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/split_papers", units=units)
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/split_links")
    graph = LoadedGraph.from_arrow(
        warehouse.fetch_arrow(f"{QUERIES}/split_nodes"),
        warehouse.fetch_arrow(f"{QUERIES}/split_edges"),
    )
    # leidenalg does not accept fractional node weights.
    options = LeidenOptions("igraph", LEIDEN_ITERATIONS, warehouse.settings["seed"])
    with create_process_pool(1) as pool:
        for resolution in RESOLUTIONS:
            cluster_ids = pool.submit(graph.arrays.run_leiden, resolution, options).result()
            parts = warehouse.fetch_arrow(
                f"{QUERIES}/split_parts",
                assignments=graph.to_assignments(cluster_ids),
                part_count=part_count,
            )
            if parts.num_rows:
                return parts
    return None
