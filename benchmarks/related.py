"""Time local related scores, and measure their recall of the exact top 20 on a sample.

python -m benchmarks.related CORPUS [--memory 8GB]
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

from benchmarks.measure import measure_cost
from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

SAMPLE_SIZE = 500
TOP_COUNT = 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--memory")
    options = parser.parse_args()
    resources = Resources.from_options(options.memory)
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "related.duckdb"), resources, write=True) as warehouse,
    ):
        load_sources(warehouse, [options.corpus])
        with measure_cost() as cost:
            build_tables(warehouse, ["map_neighbors"])
        entries = warehouse.db.sql("FROM paper_terms").fetchnumpy()
        doc_ids, entry_rows = np.unique(entries["doc_id"], return_inverse=True)
        vectors = csr_matrix((entries["weight"], (entry_rows, entries["term_id"])))
        postings = vectors.T.tocsr()
        hit_count = expected_count = exact_seconds = 0
        for row_index in np.random.default_rng(0).choice(len(doc_ids), SAMPLE_SIZE, replace=False):
            start_time = time.perf_counter()
            exact_scores = (vectors[row_index] @ postings).toarray()[0]
            exact_scores[row_index] = 0
            top_scores = np.partition(exact_scores, -TOP_COUNT)[-TOP_COUNT:]
            exact_seconds += time.perf_counter() - start_time
            [(stored_count,)] = warehouse.db.execute(
                "SELECT count(*) FROM map_neighbors WHERE doc_id = ? AND score >= ? - 1e-7",
                [int(doc_ids[row_index]), float(top_scores.min())],
            ).fetchall()
            hit_count += min(TOP_COUNT, stored_count)
            expected_count += np.count_nonzero(top_scores)
    print(f"{len(doc_ids):,} papers: {cost}; recall {hit_count / expected_count:.1%}")
    speedup = exact_seconds / SAMPLE_SIZE * len(doc_ids) / cost.seconds
    print(f"{speedup:.1f}× as fast per paper as an exact search of the sample on one core")


if __name__ == "__main__":
    main()
