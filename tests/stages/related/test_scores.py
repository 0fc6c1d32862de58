"""Terms, term weights and related scores."""

import math

import numpy as np
import pytest
from scipy.sparse import csr_matrix
from scipy.stats import spearmanr

from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.sources.loading import load_sources
from tests.support import create_table, derive_tables, fetch_all, get_real_data


def test_term_counts_follow_the_nlm_rules(warehouse):
    columns = "doc_id INT, title TEXT, abstract TEXT, mesh TEXT[]"
    abstract = "The therapies of 12 rats. © 2020 Publisher Ltd."
    create_table(warehouse, "documents", columns, [(1, "Café rats", abstract, ["Rats, Wistar"])])
    create_table(warehouse, "selected_documents", "doc_id INT", [(1,)])
    create_table(warehouse, "score_origin", "needs_terms BOOL", [(True,)])
    derive_tables(warehouse, "stop_words", "term_counts", partition_index=0, partition_count=1)
    query = "SELECT term, term_count, paper_length FROM term_counts ORDER BY term"
    assert fetch_all(warehouse, query) == [
        ("cafe", 2, 7),
        ("mesh:rats, wistar", 1, 7),
        ("rat", 3, 7),
        ("therapy", 1, 7),
    ]


def test_term_weights_use_a_paper_length_of_at_least_100(warehouse):
    warehouse.execute_file("related/macros/compute_term_weight")
    query = """
        SELECT compute_term_weight(4, term_count, paper_length)
        FROM (VALUES (1, 100), (2, 100), (3, 100), (1, 8)) AS cases (term_count, paper_length)
    """
    weights = [weight / math.sqrt(4) for (weight,) in fetch_all(warehouse, query)]
    assert weights == pytest.approx([0.289, 0.408, 0.538, 0.289], abs=0.0005)


@pytest.mark.parametrize(("citing_count", "expected_ids"), [(4, [2, 3, 4, 5]), (3, [2, 3])])
def test_study_uses_map_neighbors_if_80_percent_of_papers_pass_its_filters(
    warehouse, tmp_path, citing_count, expected_ids
):
    papers = "".join(f"{doc_id},Bronze axes\n" for doc_id in range(1, 6))
    (tmp_path / "papers.csv").write_text(f"id,title\n{papers}")
    citations = "".join(f"{doc_id},99\n" for doc_id in range(1, citing_count + 1))
    (tmp_path / "citations.csv").write_text(f"citing,cited\n{citations}")
    load_sources(warehouse, [tmp_path / "papers.csv", tmp_path / "citations.csv"])
    store_settings(warehouse, {"min_references": 1, "topic_map": False})
    build_tables(warehouse, ["study_scores"])
    rows = fetch_all(warehouse, "SELECT neighbor_id FROM study_scores WHERE doc_id = 1")
    assert sorted(neighbor_id for (neighbor_id,) in rows) == expected_ids


def test_local_scores_correlate_with_nlm_scores_and_recall_the_exact_top_20(warehouse):
    load_sources(warehouse, [get_real_data("nlm-scores")])
    build_tables(warehouse, ["map_neighbors"])
    entry_doc_ids, term_ids, weights = np.array(fetch_all(warehouse, "FROM paper_terms")).T
    doc_ids, entry_rows = np.unique(entry_doc_ids, return_inverse=True)
    vectors = csr_matrix((weights, (entry_rows, term_ids.astype(int))))
    exact_matrix = (vectors @ vectors.T).toarray()
    np.fill_diagonal(exact_matrix, 0)

    def fetch_scores(table):
        """Return each pair's row index, stored score and exact score."""
        query = f"SELECT doc_id, neighbor_id, score FROM {table}"
        *pair_ids, scores = np.array(fetch_all(warehouse, query)).T
        row_indices, column_indices = np.searchsorted(doc_ids, pair_ids)
        return row_indices, scores, exact_matrix[row_indices, column_indices]

    _, nlm_scores, exact_scores = fetch_scores("loaded_related_scores")
    assert len(nlm_scores) == 420
    assert spearmanr(nlm_scores, exact_scores).statistic >= 0.74
    row_indices, local_scores, exact_scores = fetch_scores("map_neighbors")
    assert local_scores == pytest.approx(exact_scores)
    hit_counts = np.bincount(row_indices[exact_scores >= np.sort(exact_matrix)[row_indices, -20]])
    assert hit_counts.clip(max=20).sum() / (20 * len(doc_ids)) >= 0.9
