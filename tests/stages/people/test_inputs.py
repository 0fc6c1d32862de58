from pipeline.engine.runner import build_tables
from pipeline.stages.sources.loading import load_sources
from tests.stages.people.corpus import fetch_persons
from tests.support import create_table, derive_tables, fetch_all

ARTICLE = """<PubmedArticle><MedlineCitation><PMID Version="1">{pmid}</PMID><Article>
<ArticleTitle>Glaze {pmid}</ArticleTitle><AuthorList>
<Author><LastName>Wrenfield</LastName><ForeName>{given_name}</ForeName><Initials>O</Initials>
<AffiliationInfo><Affiliation>Kiln Lab, Ostwick. o@kiln.example</Affiliation></AffiliationInfo>
</Author><Author>
<CollectiveName>Ostwick Potters. Electronic address: p@kiln.example</CollectiveName></Author>
</AuthorList></Article></MedlineCitation></PubmedArticle>"""
TABLE = """pmid,title,authors
4,Glaze 4,Odile Wrenfield; Bram Teller
5,Glaze 5,"Wrenfield, Odile; TELLER B"
6,Glaze 6,Teller B.
7,Glaze 7,x@kiln.example; Bram Teller <b@kiln.example>
"""


def test_pubmed_forenames_and_a_table_of_papers_resolve_together(warehouse, tmp_path):
    articles = "".join(
        ARTICLE.format(pmid=pmid, given_name=given_name)
        for pmid, given_name in enumerate(("Odile", "Osric", "Orla"), 1)
    )
    paths = [tmp_path / "papers.xml", tmp_path / "papers.csv"]
    paths[0].write_text(f"<PubmedArticleSet>{articles}</PubmedArticleSet>")
    paths[1].write_text(TABLE)
    load_sources(warehouse, paths)
    build_tables(warehouse, ["authors"])
    assert fetch_persons(warehouse, "") == [
        ("Odile Wrenfield", [1, 4, 5]),
        ("Osric Wrenfield", [2]),
        ("Orla Wrenfield", [3]),
        ("Bram Teller", [4, 5, 6, 7]),
    ]
    assert "@" not in str(fetch_all(warehouse, "FROM source_records"))
    query = "SELECT affiliation FROM paper_authorships WHERE doc_id = 1 AND position = 1"
    assert fetch_all(warehouse, query) == [("Kiln Lab, Ostwick.",)]


def test_topic_authors_counts_namesakes_separately_with_fractional_counts(warehouse):
    create_table(warehouse, "authors", "author_id INT, name TEXT", [(1, "Ng A"), (2, "Ng A")])
    create_table(
        warehouse,
        "document_authors",
        "doc_id INT, author_id INT",
        [(1, 1), (1, 2), (2, 1), (2, 2), (3, 2)],
    )
    create_table(warehouse, "document_topics", "doc_id INT, topic_id INT", [(1, 1), (2, 1), (3, 2)])
    lineage = [(1, 1), (2, 2), (1, 3), (2, 3)]
    create_table(warehouse, "topic_lineage", "leaf_id INT, topic_id INT", lineage)
    derive_tables(warehouse, "topic_authors")
    assert fetch_all(warehouse, "FROM topic_authors") == [
        (1, 1, "Ng A", 2, 1, 1.0),
        (1, 2, "Ng A", 2, 2, 1.0),
        (3, 1, "Ng A", 3, 2, 2.0),
        (3, 2, "Ng A", 2, 1, 1.0),
    ]
