from tests.stages.topics.maps import build_topics, create_map_inputs
from tests.support import fetch_all


def rebuild_map(warehouse, *topics):
    """Each of `topics` is a list of doc_ids. Return their stable keys, in the same order."""
    records = [
        {"doc_id": doc_id, "clusters": (cluster,)}
        for cluster, doc_ids in enumerate(topics, 1)
        for doc_id in doc_ids
    ]
    create_map_inputs(warehouse, records)
    build_topics(warehouse, "topic_changes")
    return [
        key for (key,) in fetch_all(warehouse, "SELECT topic_key FROM topics ORDER BY topic_id")
    ]


def test_a_topic_keeps_its_key_and_label_when_its_id_changes(warehouse):
    assert rebuild_map(warehouse, [1, 2, 3, 4], [5, 6, 7]) == ["K1", "K2"]
    assert fetch_all(warehouse, "FROM topic_changes") == []
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K2', 'Mine', false)")
    keys = rebuild_map(warehouse, [4, 5, 6, 7, *range(10, 20)], [1, 2, 3], [20, 21])
    assert keys == ["K2", "K1", "K3"]
    assert fetch_all(warehouse, "SELECT topic_id FROM topics WHERE label = 'Mine'") == [(1,)]
    assert fetch_all(
        warehouse, "SELECT topic_key, change, previous_size, size FROM topic_changes ORDER BY 1"
    ) == [("K1", "kept", 4, 3), ("K2", "kept", 3, 14), ("K3", "new", None, 2)]


def test_building_the_same_map_again_changes_nothing(warehouse):
    rebuild_map(warehouse, [1, 2, 3, 4])
    keys = rebuild_map(warehouse, [1, 2], [3, 4])
    changes = fetch_all(warehouse, "FROM topic_changes ORDER BY ALL")
    assert keys == ["K2", "K3"] == rebuild_map(warehouse, [1, 2], [3, 4])
    assert changes == fetch_all(warehouse, "FROM topic_changes ORDER BY ALL") != []


def test_a_label_applies_again_after_a_merge_is_reversed(warehouse):
    rebuild_map(warehouse, [1, 2, 3, 4, 5], [6, 7, 8])
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K2', 'Mine', false)")
    assert rebuild_map(warehouse, range(1, 9)) == ["K1"]
    assert fetch_all(warehouse, "SELECT label FROM topic_changes WHERE change = 'ended'") == [
        ("Mine",)
    ]
    assert rebuild_map(warehouse, [1, 2, 3, 4, 5], [6, 7, 8]) == ["K1", "K2"]


def test_a_key_is_not_inherited_through_a_small_intersection(warehouse):
    rebuild_map(warehouse, range(1, 31))
    assert rebuild_map(warehouse, range(30, 60)) == ["K2"]


def test_a_label_follows_its_papers_and_not_their_ids(warehouse):
    def fetch_labelled_topics(subject, first_id):
        records = [
            {
                "doc_id": first_id + index,
                "clusters": (1 + index // 4,),
                "title": f"{subject} {index}",
            }
            for index in range(8)
        ]
        create_map_inputs(warehouse, records)
        build_topics(warehouse, "topics")
        return fetch_all(warehouse, "SELECT topic_id FROM topics WHERE is_user_label OR is_hidden")

    subject = "Trials of vaccines against malaria, part"
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K1', 'Malaria vaccines', true)")
    assert fetch_labelled_topics(subject, 1) == [(1,)]
    assert fetch_labelled_topics("Banks and inflation", 1) == []
    assert warehouse.fetch_rows("reports/topics/orphaned_labels") == []
    assert fetch_labelled_topics(subject.upper(), 1) == [(1,)]
    assert fetch_labelled_topics(subject, 5) == [(1,)]
