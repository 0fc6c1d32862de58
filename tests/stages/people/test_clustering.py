import random
from itertools import chain

import igraph
import pyarrow as pa

from tests.support import create_table, derive_tables, fetch_all

MENTION_COUNT = 600


def cluster_mentions(warehouse, links, orcids, first_names):
    """The sets of mentions per person. Mention i is the only author of paper i."""
    warehouse.db.register("mentions", pa.table({"orcid": orcids, "first_name": first_names}))
    warehouse.db.register("links", pa.table(list(zip(*links, strict=True)), ["a", "b", "score"]))
    warehouse.db.execute("""
        CREATE TABLE author_mentions AS
        SELECT
            row_number() OVER () - 1 AS mention_id, mention_id AS doc_id, 1 AS position,
            0 AS block_id, orcid::VARCHAR AS orcid, first_name::VARCHAR AS first_name,
            NULL::VARCHAR AS second_initial, NULL::VARCHAR AS second_name
        FROM mentions;
        CREATE TABLE name_links AS
        SELECT a AS one_id, b AS other_id, score AS name_score, 0 AS context_score FROM links
    """)
    columns = "mention_id BIGINT, identifier VARCHAR, precedence INTEGER"
    create_table(warehouse, "mention_identifiers", columns, [])
    derive_tables(
        warehouse, "cluster_merges", "document_authors", partition_index=0, partition_count=1
    )
    rows = fetch_all(warehouse, "SELECT list(doc_id) FROM document_authors GROUP BY author_id")
    return {frozenset(doc_ids) for (doc_ids,) in rows}


def draw_links(generator, count):
    return [
        (*sorted(generator.sample(range(MENTION_COUNT), 2)), generator.randint(2, 9))
        for _ in range(count)
    ]


def test_clusters_without_conflicts_are_the_connected_components(warehouse):
    links = draw_links(random.Random(1), 400)
    graph = igraph.Graph(MENTION_COUNT, [link[:2] for link in links])
    unknown = [None] * MENTION_COUNT
    assert cluster_mentions(warehouse, links, unknown, unknown) == set(
        map(frozenset, graph.connected_components())
    )


def test_no_cluster_has_a_conflict_and_only_conflicts_cut_a_link(warehouse):
    generator = random.Random(2)
    links = draw_links(generator, 1200)
    orcids, first_names = (
        generator.choices(["a", "b", "c", None], [1, 1, 1, 9], k=MENTION_COUNT) for _ in range(2)
    )

    def has_conflict(mentions):
        return any(
            len({values[mention] for mention in mentions} - {None}) > 1
            for values in (orcids, first_names)
        )

    clusters = cluster_mentions(warehouse, links, orcids, first_names)
    cluster_of = {mention: cluster for cluster in clusters for mention in cluster}
    cut_links = [(a, b) for a, b, _ in links if cluster_of[a] != cluster_of[b]]
    assert not any(map(has_conflict, clusters))
    assert cut_links
    assert all(has_conflict(cluster_of[a] | cluster_of[b]) for a, b in cut_links)


def test_partitions_do_not_change_the_merges(warehouse):
    generator = random.Random(3)
    block_count = 30
    links = [
        link for link in draw_links(generator, 20_000) if not (link[0] - link[1]) % block_count
    ]
    first_names = generator.choices(["a", "b", None], k=MENTION_COUNT)
    cluster_mentions(warehouse, links, [None] * MENTION_COUNT, first_names)
    # Two identifiers chain the blocks 1, 2 and 3. The third is within block 4.
    warehouse.db.execute(f"""
        UPDATE author_mentions SET block_id = mention_id % {block_count};
        INSERT INTO mention_identifiers
        VALUES (1, 'x', 2), (2, 'x', 2), (32, 'y', 2), (3, 'y', 2), (4, 'z', 2), (34, 'z', 2)
    """)

    def fetch_merges(index, count):
        query = "people/tables/cluster_merges"
        rows = warehouse.fetch_rows(query, partition_index=index, partition_count=count)
        return [(row["cluster_id"], row["parent_id"]) for row in rows]

    partitions = [fetch_merges(index, 4) for index in range(4)]
    assert all(partitions)
    assert {(2, 1), (34, 4)} <= set(fetch_merges(0, 1))
    assert sorted(chain(*partitions)) == sorted(fetch_merges(0, 1))
