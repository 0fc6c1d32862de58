"""Check a built warehouse's impact scores against plain Python, and report the steps' times.

Usage: python -m benchmarks.indicators WAREHOUSE
"""

import sys
from collections import defaultdict
from statistics import fmean

import duckdb

PAPERS = """
    SELECT doc_id, year, type_group, times_cited, list(lineage.topic_id ORDER BY level)
    FROM internal.impact_papers AS papers
    JOIN internal.topic_lineage AS lineage ON papers.topic_id = lineage.leaf_id
    GROUP BY ALL
"""
STEP_TIMES = """
    SELECT if(stage = 'topics', 'impact and leaders', stage), round(sum(seconds), 2)
    FROM (SELECT stage, step, arg_max(seconds, finished_at) AS seconds FROM step_log GROUP BY ALL)
    WHERE stage IN ('people', 'entities') OR regexp_matches(
        step, 'impact|citation_scores|indicators|entit|topic_(auth|inst|countr|fund|cited)'
    )
    GROUP BY ALL ORDER BY ALL
"""

type Scores = dict[int, tuple[float, float]]


def compute_scores(db: duckdb.DuckDBPyConnection) -> Scores:
    """Each paper's normalized citation score and top-10% fraction, by doc_id."""
    papers = db.sql(PAPERS).fetchall()
    reference_sets = defaultdict(list)
    for _, year, type_group, times_cited, topic_ids in papers:
        for topic_id in (*topic_ids, None):
            reference_sets[topic_id, year, type_group].append(times_cited)
    for counts in reference_sets.values():
        counts.sort(reverse=True)
    scores = {}
    for doc_id, year, type_group, times_cited, topic_ids in papers:
        for topic_id in (*topic_ids, None):
            counts = reference_sets[topic_id, year, type_group]
            if len(counts) >= (20 if topic_id else 5) and counts[0] > 0:
                first_rank = counts.index(times_cited)
                ranks = range(first_rank, first_rank + counts.count(times_cited))
                top10 = fmean(min(1, max(0, len(counts) / 10 - rank)) for rank in ranks)
                scores[doc_id] = times_cited / fmean(counts), top10
                break
    return scores


def main() -> None:
    with duckdb.connect(sys.argv[1], read_only=True) as db:
        expected = compute_scores(db)
        query = "SELECT doc_id, normalized_citation_score, top10_fraction FROM document_impact"
        actual = {doc_id: scores for doc_id, *scores in db.sql(query).fetchall()}
        print(f"Scored papers: {len(actual):,} in SQL, {len(expected):,} in Python")
        differences = (
            abs(left - right)
            for doc_id in expected
            for left, right in zip(expected[doc_id], actual[doc_id], strict=True)
        )
        print(f"Largest difference: {max(differences, default=0):.1e}")
        for name, seconds in db.sql(STEP_TIMES).fetchall():
            print(f"{name}: {seconds} s")


if __name__ == "__main__":
    main()
