import pytest

from pipeline.workflows.score_origin import log_score_origin
from tests.support import create_table, derive_tables, fetch_all

SCORE_COLUMNS = "doc_id BIGINT, neighbor_id BIGINT, score DOUBLE"
LOADED_SCORE, LOCAL_SCORE = 7, 0.5


@pytest.mark.parametrize(
    ("scored_count", "scores_per_paper", "expected_score", "message"),
    [
        (1, 1, LOCAL_SCORE, "cover 0 of 10 papers"),
        (10, 1, LOCAL_SCORE, "computed locally"),
        (8, 2, LOCAL_SCORE, "cover 8 of 10 papers"),
        (9, 2, LOADED_SCORE, "The study uses them"),
    ],
)
def test_loaded_scores_are_used_only_if_they_cover_the_candidates(
    warehouse, capsys, scored_count, scores_per_paper, expected_score, message
):
    create_table(warehouse, "selected_documents", "doc_id BIGINT", [(n,) for n in range(12)])
    create_table(warehouse, "corpus_candidates", "doc_id BIGINT", [(n,) for n in range(10)])
    loaded_scores = [
        (doc_id, 100 + index, LOADED_SCORE)
        for doc_id in range(scored_count)
        for index in range(scores_per_paper)
    ]
    create_table(warehouse, "loaded_related_scores", SCORE_COLUMNS, loaded_scores)
    create_table(warehouse, "map_neighbors", SCORE_COLUMNS, [(0, 1, LOCAL_SCORE)])
    create_table(warehouse, "study_neighbors", SCORE_COLUMNS, [])
    derive_tables(warehouse, "score_origin", "study_scores", min_related_scores=2)
    assert fetch_all(warehouse, "SELECT DISTINCT score FROM study_scores") == [(expected_score,)]
    log_score_origin(warehouse)
    assert message in capsys.readouterr().err
