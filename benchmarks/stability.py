"""The topic map under several seeds: agreement, sizes, independent evidence and CPU time.

    python -m benchmarks.stability WAREHOUSE... [--seeds 3]

Each warehouse is copied, and its map is rebuilt once per seed. The baseline is `seeds=1`: a single
Leiden run. Evidence is the fraction of the pairs of papers with a common grant, author or keyword
that are in one topic, over all of the map's papers and groups of at most 100 papers.
"""

import argparse
import os
import shutil
import tempfile
from itertools import combinations
from pathlib import Path
from statistics import mean

from sklearn.metrics import adjusted_rand_score

from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.engine.warehouse import Warehouse
from pipeline.workflows.connection import open_warehouse

CLUSTERS_SQL = """
SELECT coalesce(cluster, -row_number() OVER (ORDER BY doc_id))
FROM map_papers LEFT JOIN (FROM map_memberships WHERE level = 1) USING (doc_id) ORDER BY doc_id
"""
EVIDENCE_SQL = """
WITH mentions AS (
    SELECT 'grants' AS metric, grant_id AS name, doc_id FROM grant_links
    UNION SELECT 'authors', lower(unnest(authors)), doc_id FROM documents WHERE len(authors) <= 20
    UNION SELECT 'keywords', lower(unnest(keywords)), doc_id FROM documents
    WHERE len(keywords) <= 20
), members AS (
    SELECT metric, name, doc_id, cluster
    FROM mentions JOIN map_papers USING (doc_id)
    LEFT JOIN (FROM map_memberships WHERE level = 1) USING (doc_id)
    QUALIFY count(*) OVER (PARTITION BY metric, name) <= 100
), linked_pairs AS (
    SELECT DISTINCT metric, source.doc_id, target.doc_id,
        coalesce(source.cluster = target.cluster, FALSE) AS is_internal
    FROM members AS source JOIN members AS target USING (metric, name)
    WHERE source.doc_id < target.doc_id
)
SELECT metric, avg(is_internal::INTEGER) FROM linked_pairs GROUP BY metric ORDER BY metric
"""
SIZES_SQL = """
WITH sizes AS (SELECT count(*) AS size FROM map_memberships WHERE level = 1 GROUP BY cluster),
themes AS (
    SELECT count(*) / sum(count(*)) OVER (PARTITION BY areas.cluster) AS area_fraction
    FROM map_memberships AS themes JOIN map_memberships AS areas USING (doc_id)
    WHERE themes.level = 2 AND areas.level = 3 GROUP BY themes.cluster, areas.cluster
)
SELECT count(*) AS topics, median(size) AS median_size, max(size) AS max_size,
    avg((size < 20)::INTEGER) AS fraction_under_20, sum(size * size) / sum(size) AS weighted_size,
    (SELECT coalesce(max(area_fraction), 0) FROM themes) AS max_theme_fraction,
    (SELECT coalesce(avg(stability), 0) FROM map_stability) AS mean_stability
FROM sizes
"""


def measure_map(warehouse: Warehouse) -> dict[str, float]:
    start_seconds = sum(os.times()[:4])
    build_tables(warehouse, ["map_stability"])
    cpu_seconds = sum(os.times()[:4]) - start_seconds
    sizes = warehouse.db.sql(SIZES_SQL)
    [row] = sizes.fetchall()
    evidence = dict(warehouse.db.sql(EVIDENCE_SQL).fetchall())
    return dict(zip(sizes.columns, row, strict=True)) | evidence | {"cpu_seconds": cpu_seconds}


def compare_seeds(warehouse: Warehouse, seed_count: int) -> dict[str, float]:
    """The mean of each measurement over the seeds, and the mean ARI over their pairs."""
    measurements, partitions = [], []
    for seed in range(1, seed_count + 1):
        store_settings(warehouse, {"seed": seed})
        measurements.append(measure_map(warehouse))
        partitions.append([cluster for (cluster,) in warehouse.db.sql(CLUSTERS_SQL).fetchall()])
    scores = [adjusted_rand_score(*pair) for pair in combinations(partitions, 2)]
    means = {name: mean(row[name] for row in measurements) for name in measurements[0]}
    return {"ari": mean(scores), "min_ari": min(scores)} | means


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("warehouses", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    for path in options.warehouses:
        with tempfile.TemporaryDirectory() as directory:
            copied_path = Path(shutil.copy(path, directory))
            with open_warehouse(copied_path, write=True) as warehouse:
                build_tables(warehouse, ["map_graph", "map_targets", "grant_links"])
                store_settings(warehouse, {"seeds": 1})
                baseline = compare_seeds(warehouse, options.seeds)
                store_settings(warehouse, {}, reset=["seeds"])
                ensemble = compare_seeds(warehouse, options.seeds)
        print(f"{path.stem:<20}{'single run':>12}{'ensemble':>12}")
        for name, value in ensemble.items():
            print(f"  {name:<18}{baseline[name]:>12.4g}{value:>12.4g}", flush=True)


if __name__ == "__main__":
    main()
