from itertools import combinations

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.topics import edits
from pipeline.workflows.curation import TopicEdit, store_topic_edit
from tests.stages.topics.maps import build_topics, create_map_inputs
from tests.support import derive_tables, fetch_all

TABLES = ("edited_memberships", "topic_keys", "topics", "edit_summaries")
# Topics 1 and 2 form theme 4, and topic 3 forms theme 5.
INITIAL_MAP = {(1, 1): range(1, 13), (2, 1): range(21, 31), (3, 2): range(41, 49)}


def make_edges(*groups, weight=1):
    return [(*pair, weight, 0, weight) for group in groups for pair in combinations(group, 2)]


def build_map(warehouse, clusters=INITIAL_MAP, edges=(), subject="Paper"):
    """`clusters` maps the cluster ids at each level to doc_ids."""
    records = [
        {"doc_id": doc_id, "clusters": path, "title": f"{subject} {doc_id}"}
        for path, doc_ids in clusters.items()
        for doc_id in doc_ids
    ]
    create_map_inputs(warehouse, records, map_edges=list(edges))
    build_topics(warehouse, *TABLES)


def apply_edit(warehouse, action, *topics):
    store_topic_edit(warehouse, TopicEdit(action, topics))
    build_topics(warehouse, *TABLES)


def fetch_topic_papers(warehouse, level=1):
    query = f"""
        SELECT list(doc_id ORDER BY doc_id) FROM topic_members WHERE level = {level}
        GROUP BY topic_id ORDER BY topic_id
    """
    return [doc_ids for (doc_ids,) in fetch_all(warehouse, query)]


def fetch_excluded_papers(warehouse):
    query = "SELECT doc_id FROM document_topics WHERE reason LIKE '%excluded%' ORDER BY doc_id"
    return [doc_id for (doc_id,) in fetch_all(warehouse, query)]


def test_a_merge_keeps_the_custom_label_and_a_reset_restores_every_key(warehouse):
    build_map(warehouse)
    query = "SELECT topic_id, topic_key, parent_id, size FROM topics WHERE level = 1"
    initial_topics = fetch_all(warehouse, query)
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K3', 'Mine', false)")
    apply_edit(warehouse, "merge", "k3", "2")
    assert fetch_all(warehouse, query) == [(1, "K3", 3, 18), (2, "K1", 3, 12)]
    assert fetch_all(warehouse, "SELECT topic_id FROM topics WHERE label = 'Mine'") == [(1,)]
    apply_edit(warehouse, "reset", "1")
    assert fetch_all(warehouse, query) == initial_topics
    assert fetch_all(warehouse, "FROM topic_edit_baselines") == []


def test_a_merge_survives_added_papers_and_a_different_clustering(warehouse):
    build_map(warehouse)
    apply_edit(warehouse, "merge", "2", "3")
    # Paper 21 drifts to another cluster, and papers 101 to 121 are new.
    build_map(
        warehouse,
        {
            (1, 1): [*range(41, 49), *range(101, 121)],
            (2, 2): [*range(1, 13), 21, 121],
            (3, 2): range(22, 31),
        },
    )
    assert fetch_topic_papers(warehouse) == [
        [*range(21, 31), *range(41, 49), *range(101, 121)],
        [*range(1, 13), 121],
    ]
    assert list(map(len, fetch_topic_papers(warehouse, level=2))) == [38, 13]


def test_an_exclusion_takes_added_papers_but_not_a_topic_that_it_is_clustered_with(warehouse):
    build_map(warehouse)
    apply_edit(warehouse, "exclude", "1")
    clusters = {(1, 1): [*range(1, 13), *range(21, 31), 101, 102], (2, 2): range(41, 49)}
    build_map(warehouse, clusters, make_edges([1, 2, 101], [21, 22, 102]))
    assert fetch_excluded_papers(warehouse) == [*range(1, 13), 101]
    assert fetch_topic_papers(warehouse) == [[*range(21, 31), 102], list(range(41, 49))]
    derive_tables(warehouse, "reported_documents")
    assert fetch_all(warehouse, "SELECT count(*) FROM reported_documents") == [(19,)]


def test_resetting_an_excluded_theme_restores_its_topics_with_their_keys(warehouse):
    build_map(warehouse)
    initial_topics = fetch_all(warehouse, "FROM topics")
    apply_edit(warehouse, "exclude", "4")
    assert fetch_topic_papers(warehouse) == [list(range(41, 49))]
    apply_edit(warehouse, "reset", "4")
    assert fetch_all(warehouse, "FROM topics") == initial_topics


def test_a_split_follows_the_links_and_later_edits_apply_to_its_parts(warehouse):
    first_part, second_part = [1, 3, 5, 7, 9, 11, 12], [2, 4, 6, 8, 10]
    edges = make_edges(first_part, second_part) + make_edges([1, 2], [3, 4], weight=0.5)
    build_map(warehouse, edges=edges)
    apply_edit(warehouse, "split", "1")
    assert fetch_topic_papers(warehouse)[2:] == [first_part, second_part]
    apply_edit(warehouse, "exclude", "4")
    clusters = INITIAL_MAP | {(1, 1): [*range(1, 13), 101, 102]}
    build_map(warehouse, clusters, edges + make_edges([1, 101], [2, 102]))
    assert [*first_part, 101] in fetch_topic_papers(warehouse)
    assert fetch_excluded_papers(warehouse) == [*second_part, 102]
    assert edits.list_edits(warehouse)["paper_count"].to_pylist() == [14, 6]


def test_edits_do_not_apply_to_other_papers_with_the_same_ids(warehouse):
    build_map(warehouse)
    apply_edit(warehouse, "exclude", "3")
    build_map(warehouse, subject="Unrelated")
    assert fetch_excluded_papers(warehouse) == []
    assert edits.list_edits(warehouse)["current_topics"].to_pylist() == ["not in the current map"]
    build_map(warehouse)
    assert fetch_excluded_papers(warehouse) == list(range(41, 49))


def test_invalid_edits_are_rejected(warehouse):
    build_map(warehouse)
    for action, topics, message in [
        ("merge", ["1", "99"], "no topic with the number or key 99"),
        ("merge", ["1", "5"], "1 is at level 1 and 5 at level 2"),
        ("merge", ["1"], "at least two topics"),
        ("merge", ["1", "K1"], "topic 1 is given twice"),
        ("exclude", ["4", "3"], "would leave no paper"),
        ("split", ["3"], "do not divide it into 2 parts"),
        ("reset", ["E1"], "E1 is neither an edit nor an edited topic"),
        ("exclude", [], "needs the number or key"),
        ("join", ["1"], "must be merge, split, exclude or reset, not join"),
    ]:
        with pytest.raises(InvalidInputError, match=message):
            store_topic_edit(warehouse, TopicEdit(action, topics))
    assert fetch_all(warehouse, "FROM topic_edits") == []
