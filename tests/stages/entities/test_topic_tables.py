"""Entities and the thesaurus in the tables of topics."""

from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import fetch_all


def test_counts_and_coverage_are_over_assigned_papers(warehouse):
    records = make_papers(2, (1,), countries=["FR", "NO"]) + make_papers(1, (1,), countries=["NO"])
    records += make_papers(1, (1,)) + make_papers(5, (), countries=["FR"])
    sample = [(1, True), (2, True), (3, False), (5, False)]
    create_map_inputs(warehouse, records, collaboration_sample=sample)
    tables = ("topic_countries", "leading_entities", "entity_coverage", "topic_indicators")
    build_topics(warehouse, *tables)
    expected = [(1, "NO", 3, 2.0), (2, "FR", 2, 1.0)]
    assert fetch_all(warehouse, "SELECT * EXCLUDE topic_id FROM topic_countries") == expected
    query = "SELECT * EXCLUDE (entity, author_id) FROM leading_entities"
    assert fetch_all(warehouse, query) == expected
    query = "FROM entity_coverage WHERE entity IN ('country', 'funder')"
    assert fetch_all(warehouse, query) == [("country", 3, 0.75), ("funder", 0, 0)]
    query = "SELECT international_fraction, international_count FROM topic_indicators"
    assert fetch_all(warehouse, query) == [(2 / 3, 3)]


def test_the_thesaurus_replaces_and_removes_label_terms(warehouse):
    records = make_papers(9, (1,), title="Amber") + make_papers(9, (2,), title="Flint; chert")
    create_map_inputs(warehouse, records, thesaurus=[("amber", "Resin"), ("flint", None)])
    build_topics(warehouse, "topic_labels")
    labels = fetch_all(warehouse, "SELECT label FROM topic_labels ORDER BY topic_id")
    assert labels == [("Resin",), ("Chert",)]
