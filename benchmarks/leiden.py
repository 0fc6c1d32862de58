"""Compare level-1 clustering, from stored edges to stored clusters, with other implementations.

    python -m benchmarks.leiden CORPUS --models dc_ra --peers igraph leidenalg
    python -m benchmarks.leiden CORPUS --cwts CLASS_PATH --memory 4GB
    python -m benchmarks.leiden CORPUS --block-pairs 20000 --peers igraph --seeds 3

The time of topicatlas includes finding the blocks and the resolution; each peer is given that
resolution. Quality is CPM quality divided by the total edge weight. With two or more models, the
output includes the ARI between them.
"""

import argparse
import itertools
import random
import re
import subprocess
import tempfile
from pathlib import Path

import igraph
import leidenalg
import numpy as np
from sklearn.metrics import adjusted_rand_score

from benchmarks.measure import measure_cost
from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.clustering import hierarchy
from pipeline.stages.pairs.stage import BUILT_IN_MODELS
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

RUNS_QUERY = """
SELECT run_id, model, resolution FROM runs JOIN study_resolutions USING (run_id) ORDER BY run_id
"""
CREATE_NODES = """
CREATE OR REPLACE TEMP TABLE peer_nodes AS
SELECT node_id, cluster_id, node_id IN (FROM corpus) AS is_paper,
    (row_number() OVER (ORDER BY node_id) - 1)::INTEGER AS node_index
FROM study_node_clusters WHERE run_id = $run_id AND level = 1
"""
CREATE_EDGES = """
CREATE OR REPLACE TEMP TABLE peer_edges AS
SELECT source_node.node_index AS source, target_node.node_index AS target, weight
FROM edges
JOIN peer_nodes AS source_node ON edges.source = source_node.node_id
JOIN peer_nodes AS target_node ON edges.target = target_node.node_id
WHERE model = $model
"""
SYMMETRIC_EDGES_QUERY = """
SELECT source, target, weight::FLOAT
FROM (FROM peer_edges UNION ALL SELECT target, source, weight FROM peer_edges)
ORDER BY source, target
"""


def compute_quality(edges, cluster_ids, resolution):
    sources, targets, weights = edges
    sizes = np.bincount(cluster_ids).astype(float)
    internal_weight = weights[cluster_ids[sources] == cluster_ids[targets]].sum()
    return (internal_weight - resolution * (sizes * (sizes - 1)).sum() / 2) / weights.sum()


def run_python_peer(peer, edges, node_count, resolution, seed, iterations):
    """Return the cluster ids, the total seconds, and the seconds spent reading files."""
    order = np.lexsort(edges[1::-1])
    sources, targets, weights = (column[order] for column in edges)
    with measure_cost() as cost:
        graph = igraph.Graph(node_count, zip(sources.tolist(), targets.tolist(), strict=True))
        options = {"weights": weights.tolist(), "n_iterations": iterations}
        random.seed(seed)
        if peer == "igraph":
            partition = graph.community_leiden("CPM", resolution=resolution, **options)
        else:
            partition_type = leidenalg.CPMVertexPartition
            partition = leidenalg.find_partition(
                graph, partition_type, resolution_parameter=resolution, seed=seed, **options
            )
    return np.array(partition.membership), cost.seconds, 0


def run_cwts_peer(class_path, db, directory, node_count, resolution, seed):
    """Return the cluster ids, the total seconds, and the seconds spent reading files."""
    edges_path, clusters_path = directory / "edges.tsv", directory / "clusters.tsv"
    db.sql(SYMMETRIC_EDGES_QUERY).write_csv(str(edges_path), sep="\t", header=False)
    command = ["java", "-XX:MaxRAMPercentage=70", "-cp", class_path]
    command += ["nl.cwts.networkanalysis.run.RunNetworkClustering", "-q", "CPM", "-n", "none"]
    command += ["-i", "2", "-w", "--sorted-edge-list", "-r", resolution, "--seed", seed]
    command += ["-o", clusters_path, edges_path]
    with measure_cost(include_self=False) as cost:
        output = subprocess.check_output(list(map(str, command)), text=True)
    read_seconds = int(re.search(r"edge list took (\d+)s", output)[1])
    cluster_ids = np.loadtxt(clusters_path, dtype=int)[:, 1]
    # An edge list omits the isolated nodes after its highest node index.
    singleton_ids = cluster_ids.max() + 1 + np.arange(node_count - len(cluster_ids))
    return np.r_[cluster_ids, singleton_ids], cost.seconds, read_seconds


def compare_with_peers(warehouse, options, seed, directory):
    db = warehouse.db
    store_settings(warehouse, {"seed": seed})
    build_tables(warehouse, ["runs", "study_targets"])
    with measure_cost() as cost:
        build_tables(warehouse, ["study_node_clusters"])
    print(f"seed {seed}: topicatlas {cost}", flush=True)
    seconds_by_peer = {peer: np.zeros(2) for peer in options.peers}
    partitions = {}
    for run_id, model, resolution in db.sql(RUNS_QUERY).fetchall():
        db.execute(CREATE_NODES, {"run_id": run_id})
        db.execute(CREATE_EDGES, {"model": model})
        edges = tuple(db.sql("FROM peer_edges").fetchnumpy().values())
        nodes = db.sql("FROM peer_nodes ORDER BY node_index").fetchnumpy()
        cluster_ids, is_paper = nodes["cluster_id"], nodes["is_paper"]
        node_count = len(cluster_ids)
        partitions["topicatlas", model] = cluster_ids[is_paper]
        quality = compute_quality(edges, cluster_ids, resolution)
        print(f"  {model}: {len(edges[0]):,} pairs, quality {quality:.5f}", flush=True)
        for peer in options.peers:
            peer_cluster_ids, seconds, read_seconds = (
                run_cwts_peer(options.cwts, db, directory, node_count, resolution, seed)
                if peer == "cwts"
                else run_python_peer(
                    peer, edges, node_count, resolution, seed, options.peer_iterations
                )
            )
            seconds_by_peer[peer] += seconds, seconds - read_seconds
            partitions[peer, model] = peer_cluster_ids[is_paper]
            ratio = quality / compute_quality(edges, peer_cluster_ids, resolution)
            print(f"    {peer}: {seconds:.1f} s; topicatlas has {ratio:.2%} of its quality")
    for peer, peer_seconds in seconds_by_peer.items():
        speedup, compute_speedup = peer_seconds / cost.seconds
        print(f"  {speedup:.2f}× as fast as {peer}; {compute_speedup:.2f}× without its read time")
    for model_a, model_b in itertools.combinations(options.models, 2):
        scores = {
            program: adjusted_rand_score(partitions[program, model_a], partitions[program, model_b])
            for program in ("topicatlas", *options.peers)
        }
        summary = ", ".join(f"{program} {score:.3f}" for program, score in scores.items())
        print(f"  ARI of {model_a} and {model_b}: {summary}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--models", nargs="+", default=BUILT_IN_MODELS[:7], choices=BUILT_IN_MODELS[:7]
    )
    parser.add_argument("--peers", nargs="*", default=[], choices=["igraph", "leidenalg"])
    parser.add_argument("--cwts", help="Class path of CWTS networkanalysis, to add it as a peer.")
    parser.add_argument("--block-pairs", type=int, help="Unset: the default of block_pairs.")
    parser.add_argument("--peer-iterations", type=int, default=2, help="For igraph and leidenalg.")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--memory")
    parser.add_argument("--warehouse", type=Path, help="Reuse this warehouse's edges across runs.")
    options = parser.parse_args()
    if options.cwts:
        options.peers.append("cwts")
    hierarchy.LEVELS = (1,)
    settings = {
        "skip_models": [model for model in BUILT_IN_MODELS if model not in options.models],
        "topic_map": False,
        "seeds": 1,
    }
    if options.block_pairs:
        settings["block_pairs"] = options.block_pairs
    with tempfile.TemporaryDirectory() as directory:
        path = options.warehouse or Path(directory, "benchmark.duckdb")
        with open_warehouse(path, Resources.from_options(options.memory), write=True) as warehouse:
            load_sources(warehouse, [options.corpus])
            store_settings(warehouse, settings, reset=["block_pairs"])
            warehouse.db.execute("DROP TABLE IF EXISTS study_node_clusters")
            for seed in range(1, options.seeds + 1):
                compare_with_peers(warehouse, options, seed, Path(directory))


if __name__ == "__main__":
    main()
