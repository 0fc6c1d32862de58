"""Measure reference matching against DOIs, by matching Web of Science references without them.

python -m benchmarks.hidden_dois savedrecs-1.txt savedrecs-2.txt
"""

import sys
import tempfile
from pathlib import Path

from pipeline.engine.runner import build_tables
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.connection import open_warehouse

HIDE_DOIS_SQL = """
CREATE TABLE truth AS
SELECT split_part(reference, ', DOI ', 1) AS reference, cited AS true_work, mention_count
FROM reference_matches
WHERE contains(reference, ', DOI ') AND contains(reference, '10.');
UPDATE source_records
SET raw_references = [split_part(reference, ', DOI ', 1) FOR reference IN raw_references];
"""
# Two references match if they resolve to one work. DOIs say whether they should.
SCORES_SQL = """
WITH results AS (
    SELECT cited, true_work, sum(truth.mention_count) AS n
    FROM truth JOIN reference_matches USING (reference)
    WHERE cited IS NOT NULL
    GROUP BY ALL
),
by_work AS (SELECT sum(n) AS n FROM results GROUP BY cited),
by_true_work AS (SELECT sum(n) AS n FROM results GROUP BY true_work)
SELECT
    'links to loaded papers',
    sum(n) FILTER (cited = true_work AND cited IN (SELECT doc_id FROM documents)),
    sum(n) FILTER (cited IN (SELECT doc_id FROM documents)),
    sum(n) FILTER (true_work IN (SELECT doc_id FROM documents))
FROM results
UNION ALL
SELECT
    'repeated references to a work',
    (SELECT sum(n - 1) FROM results),
    (SELECT sum(n - 1) FROM by_work),
    (SELECT sum(n - 1) FROM by_true_work)
"""

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as directory,
        open_warehouse(Path(directory, "benchmark.duckdb"), None, write=True) as warehouse,
    ):
        load_sources(warehouse, map(Path, sys.argv[1:]))
        warehouse.db.execute(HIDE_DOIS_SQL)
        warehouse.mark_changed("source_records")
        build_tables(warehouse, ["reference_matches"])
        for name, correct, matched, expected in warehouse.db.sql(SCORES_SQL).fetchall():
            print(
                f"{name}: {matched:,} matches, precision {correct / matched:.1%}, "
                f"recall {correct / expected:.1%}"
            )
