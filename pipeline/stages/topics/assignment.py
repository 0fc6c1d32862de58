"""Assign new papers to the topics of the current map, without modifying the warehouse."""

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_matrix
from sparse_dot_topn import sp_matmul_topn

from ...common.errors import InvalidInputError
from ...engine.plan import list_input_tables
from ...engine.runner import require_current_tables
from ...engine.sql_files import get_sql_file, list_sql_files
from ...engine.warehouse import Warehouse

QUERIES = "topics/queries/assign"
RECOMMENDATIONS = f"{QUERIES}/recommendations"
# In dependency order.
SCORING_TABLES = (
    "text_links",
    "text_matches",
    "citation_links",
    "mixed_links",
    "atlas_links",
    "new_edges",
    "edge_features",
    "topic_features",
    "topic_probabilities",
    "relevance_features",
    "relevance",
    "decisions",
)
# Large enough to include nearly all loaded papers that would have the new paper as a neighbor.
CANDIDATE_COUNT = 200
BATCH_SIZE = 2000
MATCH_SCHEMA = pa.schema({"position": pa.int64(), "doc_id": pa.int64(), "product": pa.int64()})


def require_map(warehouse: Warehouse) -> None:
    """Raise InvalidInputError unless `warehouse` has an up-to-date topic map."""
    require_current_tables(warehouse, *list_input_tables(list_sql_files(QUERIES)))
    if reasons := warehouse.fetch_rows("reports/topics/skip_reason"):
        raise InvalidInputError(f"{warehouse.path} has no map: {reasons[0]['reason']}")


def assign_topics(
    warehouse: Warehouse, records: pa.Table, max_neighbors: int = 0, max_experts: int = 0
) -> pa.Table:
    """Return one row per record, in order, with its topic, confidence and runner-up topic.

    A positive `max_neighbors` or `max_experts` adds the list column `neighbors` or `experts`.
    """
    limits = {"neighbors": max_neighbors, "experts": max_experts}
    queries = [f"{RECOMMENDATIONS}/{column}" for column, limit in limits.items() if limit]
    if queries:
        require_current_tables(warehouse, *list_input_tables(map(get_sql_file, queries)))
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/target_papers")
    batches = []
    for offset in range(0, max(len(records), 1), BATCH_SIZE):
        batch = _assign_batch(warehouse, records.slice(offset, BATCH_SIZE))
        if queries:
            warehouse.create_relation("TEMP TABLE", f"{RECOMMENDATIONS}/similar_papers")
        for query in queries:
            lists = warehouse.fetch_arrow(
                query, max_neighbors=max_neighbors, max_experts=max_experts
            )
            batch = batch.append_column(lists.field(0), lists.column(0))
        batches.append(batch)
    return pa.concat_tables(batches)


def _assign_batch(warehouse: Warehouse, records: pa.Table) -> pa.Table:
    records = records.append_column("position", pa.array(range(len(records)), pa.int64()))
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/new_papers", records=records)
    warehouse.create_relation("TEMP TABLE", f"{QUERIES}/new_terms")
    new_vectors = warehouse.fetch_arrow(f"{QUERIES}/new_vectors")
    matches = pa.concat_tables(
        _find_nearest_papers(
            new_vectors, warehouse.fetch_arrow(f"{QUERIES}/loaded_terms", **partition)
        )
        for partition in warehouse.fetch_rows(f"{QUERIES}/partitions")
    )
    warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/nearest_papers",
        partition_matches=matches,
        candidate_count=CANDIDATE_COUNT,
    )
    for table in SCORING_TABLES:
        warehouse.create_relation("TEMP TABLE", f"{QUERIES}/{table}")
    return warehouse.fetch_arrow(f"{QUERIES}/assignments")


def _find_nearest_papers(new_terms: pa.Table, loaded_terms: pa.Table) -> pa.Table:
    """Return the exact CANDIDATE_COUNT largest dot products of each new term vector."""
    if not loaded_terms.num_rows:
        return MATCH_SCHEMA.empty_table()
    positions, new_term_ids, new_weights = map(np.asarray, new_terms.columns)
    loaded_doc_ids, loaded_term_ids, loaded_weights = map(np.asarray, loaded_terms.columns)
    doc_ids, column_indices = np.unique(loaded_doc_ids, return_inverse=True)
    new_vectors = csr_matrix((new_weights.astype(np.int64), (positions, new_term_ids)))
    loaded_vectors = csr_matrix(
        (loaded_weights.astype(np.int64), (loaded_term_ids, column_indices)),
        (new_vectors.shape[1], len(doc_ids)),
    )
    products = sp_matmul_topn(new_vectors, loaded_vectors, top_n=CANDIDATE_COUNT).tocoo()
    return pa.table([products.row, doc_ids[products.col], products.data], schema=MATCH_SCHEMA)
