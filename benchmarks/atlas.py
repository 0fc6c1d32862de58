"""Atlas against DC+RA at equal granularity: accuracy, undersized clusters and time.

    python -m benchmarks.atlas CORPUS... [--seeds 5]

A model's time runs from loaded papers to stored memberships, with one seed. DC+RA is also
scored with its small clusters merged, as atlas's are.
"""

import argparse
import tempfile
from pathlib import Path

import msgspec

from benchmarks.measure import measure_cost
from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.pairs.stage import BUILT_IN_MODELS, Model
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

RATIOS_SQL = """
SELECT model_a, judge, 1 + difference, margin, outcome
FROM model_differences
WHERE model_b = 'dc_ra' AND model_a != 'shuffled' AND outcome IS NOT NULL
ORDER BY ALL
"""
UNDERSIZED_SQL = """
SELECT model, avg(undersized_paper_count) FROM runs JOIN run_levels USING (run_id)
WHERE level = 1 AND is_leiden AND NOT is_held_out GROUP BY model ORDER BY model
"""


def select_models(*models: str) -> dict[str, object]:
    return {
        "skip_models": [name for name in BUILT_IN_MODELS if name not in models],
        "topic_map": False,
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    merged_model = msgspec.to_builtins(Model("dc_ra_merged", merge_small=True))
    for corpus in options.corpora:
        with tempfile.TemporaryDirectory() as directory:
            seconds = {}
            for model in ("dc_ra", "atlas"):
                with open_warehouse(Path(directory, f"{model}.duckdb"), write=True) as warehouse:
                    load_sources(warehouse, [corpus])
                    store_settings(warehouse, select_models(model) | {"seeds": 1})
                    with measure_cost() as cost:
                        build_tables(warehouse, ["memberships"])
                    seconds[model] = cost.seconds
            print(f"{corpus.name}: atlas takes {seconds['atlas'] / seconds['dc_ra']:.2f}× as long")
            with open_warehouse(Path(directory, "atlas.duckdb"), write=True) as warehouse:
                settings = select_models("dc_ra", "atlas") | {
                    "seeds": options.seeds,
                    "models": [merged_model],
                }
                store_settings(warehouse, settings)
                build_tables(warehouse, ["model_differences"])
                for row in warehouse.db.sql(RATIOS_SQL).fetchall():
                    print("  {} {}: {:.3f} ± {:.3f}, {}".format(*row))
                print(
                    "  undersized papers:",
                    dict(warehouse.db.sql(UNDERSIZED_SQL).fetchall()),
                    flush=True,
                )


if __name__ == "__main__":
    main()
