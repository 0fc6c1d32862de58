"""Compare the study's level-1 clusters in blocks with those of whole graphs.

    python -m benchmarks.blocks CORPUS --block-pairs 350000

The output gives the ARI between each pair of the seven published models in both modes. Both
clusterings of a model are evaluated at the resolution of the whole-graph run.
"""

import argparse
import tempfile
from pathlib import Path

from pipeline.common.resources import Resources
from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.clustering import hierarchy
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

SETTINGS = {"skip_models": ["atlas"], "topic_map": False, "seeds": 1}
QUALITY_QUERY = """
WITH clusters AS (SELECT * FROM study_node_clusters JOIN runs USING (run_id) WHERE level = 1)
SELECT
    model,
    (
        SELECT sum(weight) FROM edges
        JOIN clusters AS sources ON source = sources.node_id AND edges.model = sources.model
        JOIN clusters AS targets ON target = targets.node_id AND edges.model = targets.model
        WHERE edges.model = sizes.model AND abs(sources.cluster_id - targets.cluster_id) < 1
    ),
    sum(size * (size - 1) / 2),
    any_value(resolution)
FROM (SELECT run_id, model, cluster_id, count(*) AS size FROM clusters GROUP BY ALL) AS sizes
JOIN study_resolutions USING (run_id)
GROUP BY model
"""


def cluster_models(warehouse, block_pairs):
    """Return the ARI by pair of models, and (internal weight, node pairs, resolution) by model."""
    store_settings(warehouse, SETTINGS | {"block_pairs": block_pairs})
    build_tables(warehouse, ["model_overlap"])
    overlap = warehouse.db.sql("SELECT (model_a, model_b), ari FROM model_overlap").fetchall()
    qualities = warehouse.db.sql(QUALITY_QUERY).fetchall()
    return dict(overlap), {model: terms for model, *terms in qualities}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--block-pairs", type=int, default=350_000)
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    hierarchy.LEVELS = (1,)
    resources = Resources.from_options(threads=options.threads)
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "benchmark.duckdb"), resources, write=True) as warehouse,
    ):
        load_sources(warehouse, [options.corpus])
        whole_overlap, whole_terms = cluster_models(warehouse, 10**12)
        block_overlap, block_terms = cluster_models(warehouse, options.block_pairs)
    for model, (weight, pair_count, resolution) in sorted(whole_terms.items()):
        block_weight, block_pair_count, _ = block_terms[model]
        ratio = (block_weight - resolution * block_pair_count) / (weight - resolution * pair_count)
        print(f"{model}: blocks have {ratio:.2%} of the whole graph's quality")
    for pair, ari in whole_overlap.items():
        print(f"ARI of {pair[0]} and {pair[1]}: whole {ari:.3f}, blocks {block_overlap[pair]:.3f}")
    for mode, overlap in (("whole", whole_overlap), ("blocks", block_overlap)):
        print(f"Mean ARI, {mode}: {sum(overlap.values()) / len(overlap):.3f}")


if __name__ == "__main__":
    main()
