import duckdb
import pyarrow.parquet as pq
import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.common.resources import Resources
from pipeline.synthetic import generate
from pipeline.synthetic.generate import METADATA_KEY, generate_corpus
from tests.support import run_cli


@pytest.fixture(scope="module")
def fetch_row(tmp_path_factory):
    """A function that returns the first row of a query on the demo corpus."""
    db = duckdb.connect()
    for path in generate_corpus(tmp_path_factory.mktemp("demo"), 3000, related_scores=True):
        db.read_parquet(str(path)).create_view(path.stem)
    db.execute("""
        CREATE VIEW links AS
        SELECT citing_paper, cited_paper FROM citations
        JOIN documents AS citing_paper ON citing_paper.id = citing
        LEFT JOIN documents AS cited_paper ON cited_paper.id = referenced
    """)
    return lambda query: db.sql(query).fetchall()[0]


def test_ids_are_unique_and_uncorrelated_with_the_topic(fetch_row):
    id_count, correlation = fetch_row(
        "SELECT count(DISTINCT id), corr(id, planted_topic) FROM documents"
    )
    assert id_count == 3000
    assert abs(correlation) < 0.05


def test_topics_are_nested_and_differ_in_size_and_growth(fetch_row):
    max_parent_count, size_ratio, mean_year_range = fetch_row("""
        SELECT max(parent_count), max(size) / min(size), max(mean_year) - min(mean_year) FROM (
            SELECT count(DISTINCT (planted_specialty, planted_area)) AS parent_count,
                count(*) AS size, avg(year) AS mean_year
            FROM documents GROUP BY planted_topic)
    """)
    assert max_parent_count == 1
    assert size_ratio > 3
    assert mean_year_range > 4


def test_citations_refer_to_older_papers_or_external_works(fetch_row):
    invalid_count, in_corpus_fraction = fetch_row("""
        SELECT
            count(*) FILTER (
                cited_paper.year > citing_paper.year OR citing_paper.id = cited_paper.id),
            count(cited_paper.id) / count(*)
        FROM links
    """)
    assert invalid_count == 0
    assert 0.5 < in_corpus_fraction < 0.62


def test_citation_counts_are_skewed(fetch_row):
    [max_to_median_ratio] = fetch_row("""
        SELECT max(citation_count) / median(citation_count) FROM (
            SELECT count(*) AS citation_count FROM links
            WHERE cited_paper.id IS NOT NULL GROUP BY cited_paper.id)
    """)
    assert max_to_median_ratio > 10


def test_at_most_half_of_the_links_are_within_a_topic(fetch_row):
    [citation_fraction] = fetch_row(
        "SELECT avg((citing_paper.planted_topic = cited_paper.planted_topic)::INT) FROM links"
    )
    [score_fraction] = fetch_row("""
        SELECT sum(score) FILTER (papers.planted_topic = neighbors.planted_topic) / sum(score)
        FROM related_scores
        JOIN documents AS papers USING (id)
        JOIN documents AS neighbors ON neighbors.id = neighbor
    """)
    assert 0.35 < citation_fraction <= 0.5
    assert 0.3 < score_fraction <= 0.5


def test_corpus_has_reviews_and_papers_with_few_references(fetch_row):
    review_count, few_references_count = fetch_row("""
        SELECT
            count(*) FILTER (reference_count >= 100 AND in_corpus_count >= 10),
            count(*) FILTER (reference_count < 10)
        FROM (
            SELECT count(*) AS reference_count, count(cited_paper.id) AS in_corpus_count
            FROM links GROUP BY citing_paper.id)
    """)
    assert review_count >= 30
    assert 10 < few_references_count < 200


def test_every_paper_has_forty_distinct_neighbors(fetch_row):
    assert fetch_row("""
        SELECT count(*), min(neighbor_count), max(neighbor_count) FROM (
            SELECT count(DISTINCT neighbor) AS neighbor_count FROM related_scores
            WHERE id != neighbor AND neighbor IN (SELECT id FROM documents) GROUP BY id)
    """) == (3000, 40, 40)


def test_every_journal_is_in_the_journal_list(fetch_row):
    assert fetch_row("""
        SELECT count("FoR 1"), count(DISTINCT "FoR 1") > 10, bool_or("FoR 1" = 'MD')
        FROM documents LEFT JOIN journal_list ON issn = "ISSN 1"
    """) == (3000, True, True)


def test_rows_depend_on_the_seed_but_not_on_partitions_or_threads(tmp_path, monkeypatch):
    def generate_tables(seed, thread_count):
        resources = Resources(2 * 10**9, thread_count)
        paths = generate_corpus(tmp_path, 300, seed, related_scores=True, resources=resources)
        return [pq.read_table(path) for path in paths]

    expected = generate_tables(seed=1, thread_count=2)
    monkeypatch.setattr(generate, "PARTITION_SIZE", 200)
    assert generate_tables(seed=1, thread_count=1) == expected
    assert generate_tables(seed=2, thread_count=1)[0] != expected[0]


def test_command_writes_metadata_and_deletes_stale_files(tmp_path):
    generate_corpus(tmp_path, 50, related_scores=True)
    run_cli("generate", tmp_path, "--papers", 60, "--no-abstracts")
    names = sorted(path.stem for path in tmp_path.iterdir())
    assert names == ["citations", "documents", "grants", "journal_list"]
    assert all(METADATA_KEY in pq.read_metadata(path).metadata for path in tmp_path.iterdir())
    assert pq.read_table(tmp_path / "documents.parquet")["abstract"].null_count == 60


def test_user_file_is_not_overwritten(tmp_path):
    (tmp_path / "grants.parquet").write_bytes(b"user data")
    with pytest.raises(InvalidInputError, match=r"grants\.parquet is not a generated file"):
        generate_corpus(tmp_path, 100)
    assert (tmp_path / "grants.parquet").read_bytes() == b"user data"


@pytest.mark.parametrize("paper_count", [49, 10**9])
def test_paper_count_out_of_range_is_rejected(tmp_path, paper_count):
    with pytest.raises(InvalidInputError, match="from 50 to"):
        generate_corpus(tmp_path, paper_count)
