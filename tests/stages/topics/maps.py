"""Run the topics stage on papers with predefined clusters."""

import pkgutil

import pyarrow as pa

from pipeline.engine.job import Job
from pipeline.engine.sql_files import list_sql_files
from pipeline.reports.rendering import write_page
from tests.support import create_table, derive_tables

TEXT, TEXT_LIST = pa.string(), pa.list_(pa.string())
DOCUMENT_SCHEMA = pa.schema(
    {"doc_id": pa.int64(), "pmid": pa.int64(), "year": pa.int32(), "is_review": pa.bool_()}
    | {"citation_count": pa.int32(), "relative_citation_ratio": pa.float64()}
    | dict.fromkeys(("is_retracted", "is_open_access"), pa.bool_())
    | dict.fromkeys(("doi", "title", "abstract", "journal", "document_type"), TEXT)
    | dict.fromkeys(("keywords", "mesh", "authors"), TEXT_LIST)
    | dict.fromkeys(("countries", "institutions", "funders"), TEXT_LIST)
)
INPUT_COLUMNS = {
    "map_edges": "source BIGINT, target BIGINT, weight DOUBLE, citation_weight DOUBLE, "
    "text_weight DOUBLE",
    "citations": "citing BIGINT, cited BIGINT",
    "grant_links": "grant_id VARCHAR, doc_id BIGINT",
    "grants": "grant_id VARCHAR, funder VARCHAR",
    "document_fields": "doc_id BIGINT, field VARCHAR, method VARCHAR, position INTEGER",
    "document_field_groups": "doc_id BIGINT, field_group VARCHAR",
    "open_access_sample": "doc_id BIGINT, is_open_access BOOLEAN",
    "document_entities": "doc_id BIGINT, entity VARCHAR, name VARCHAR, weight DOUBLE",
    "collaboration_sample": "doc_id BIGINT, is_international BOOLEAN",
    "country_names": "country VARCHAR, name VARCHAR",
    "thesaurus": "label VARCHAR, replace_by VARCHAR",
    "cited_works": "cited BIGINT, title VARCHAR, year INTEGER, doi VARCHAR, pmid BIGINT, "
    "openalex_id VARCHAR, first_author VARCHAR, source VARCHAR, reference VARCHAR, "
    "citing_count BIGINT",
    "map_model": "model VARCHAR, weighting VARCHAR, custom_kind VARCHAR",
    "map_stability": "cluster INTEGER, stability DOUBLE",
}
ONE_PERSON_PER_NAME_SQL = """
CREATE OR REPLACE TABLE authors AS
SELECT row_number() OVER (ORDER BY name) AS author_id, name, NULL::VARCHAR AS orcid
FROM (SELECT DISTINCT unnest(authors) AS name FROM documents);
CREATE OR REPLACE TABLE document_authors AS
SELECT doc_id, list_position(documents.authors, name) AS position, author_id
FROM documents JOIN authors AS persons ON list_contains(documents.authors, name)
"""
LISTED_ENTITIES_SQL = """
INSERT INTO document_entities
SELECT *, 1 / count(*) OVER (PARTITION BY doc_id, entity) FROM (
    SELECT doc_id, 'country' AS entity, unnest(countries) FROM documents
    UNION SELECT doc_id, 'institution', unnest(institutions) FROM documents
    UNION SELECT doc_id, 'funder', unnest(funders) FROM documents
    UNION SELECT doc_id, 'funder', funder FROM grant_links JOIN grants USING (grant_id)
    WHERE funder IS NOT NULL
)
"""


def make_papers(count, clusters, **columns):
    """Return `count` identical records. `clusters` has one id per level, or is () if unassigned."""
    return [{"clusters": clusters, **columns}] * count


def make_titled_papers(clusters, *titles, **columns):
    return [{"clusters": clusters, "title": title, **columns} for title in titles]


def create_map_inputs(warehouse, records, **rows):
    """Create the stage's input tables from `records` and `rows`. doc_id defaults to 1, 2, ..."""
    defaults = {"keywords": [], "mesh": [], "authors": [], "is_review": False}
    records = [defaults | {"doc_id": number} | record for number, record in enumerate(records, 1)]
    warehouse.db.register("records", pa.Table.from_pylist(records, DOCUMENT_SCHEMA))
    warehouse.db.execute("CREATE OR REPLACE TABLE documents AS FROM records")
    assignments = [(record["doc_id"], list(record["clusters"])) for record in records]
    warehouse.db.execute(
        """
        CREATE OR REPLACE TABLE assignments AS
        SELECT unnest($1::BIGINT[]) AS doc_id, unnest($2::INTEGER[][]) AS clusters
        """,
        [[doc_id for doc_id, _ in assignments], [clusters for _, clusters in assignments]],
    )
    warehouse.db.execute("""
        CREATE OR REPLACE TABLE map_memberships AS
        SELECT generate_subscripts(clusters, 1) AS level, doc_id, unnest(clusters) AS cluster
        FROM assignments;
        CREATE OR REPLACE TABLE selected_documents AS SELECT doc_id FROM assignments;
        CREATE OR REPLACE TABLE map_unassigned_documents AS
        SELECT doc_id, 'no link' AS reason FROM assignments WHERE clusters = []
    """)
    warehouse.db.execute(ONE_PERSON_PER_NAME_SQL)
    derive_tables(warehouse, "stop_words")
    for table, columns in INPUT_COLUMNS.items():
        create_table(warehouse, table, columns, rows.get(table, []))
    warehouse.db.execute(LISTED_ENTITIES_SQL)


def build_topics(warehouse, *tables):
    """Run the steps of the topics stage that `tables` (default: all) depend on."""
    for step in warehouse.plan.order_steps(tables or None):
        if step.stage != "topics":
            continue
        if step.python:
            for file in step.outputs:
                warehouse.db.execute(f"DROP TABLE IF EXISTS {file.stem}")
                warehouse.execute_file(file.name)
            pkgutil.resolve_name(step.python.run)(Job(warehouse, step))
        else:
            warehouse.create_relation(
                "VIEW" if step.outputs[0].is_view else "TABLE",
                step.outputs[0].name,
                partition_index=0,
                partition_count=1,
            )


def render_topics_page(warehouse, path):
    data = {
        query.stem: warehouse.fetch_rows(query.name) for query in list_sql_files("reports/topics")
    }
    write_page(warehouse, "topics", path, data)
    return path.read_text(encoding="utf-8")
