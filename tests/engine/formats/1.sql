-- The persistent tables of format 1, holding two papers, one citation and one setting.

CREATE TABLE borrowed_field_models(model VARCHAR NOT NULL, weights BLOB NOT NULL, lender VARCHAR NOT
    NULL, is_synthetic BOOLEAN NOT NULL);
CREATE TABLE borrowed_journals(era_id BIGINT NOT NULL, "name" VARCHAR NOT NULL, issns VARCHAR[] NOT
    NULL, fields VARCHAR[] NOT NULL, is_general BOOLEAN NOT NULL);
CREATE TABLE own_clusters(model VARCHAR NOT NULL, doc_id BIGINT NOT NULL, "class" VARCHAR NOT NULL);
CREATE TABLE own_edges(model VARCHAR NOT NULL, "source" BIGINT NOT NULL, "target" BIGINT NOT NULL,
    weight DOUBLE NOT NULL);
CREATE TABLE bulk_papers(paper_set BIGINT, paper BIGINT);
CREATE TABLE source_citations(source_id BIGINT, citing BIGINT, cited BIGINT);
CREATE TABLE source_grant_links(source_id BIGINT, paper BIGINT, doi_key BIGINT, number VARCHAR,
    funder VARCHAR);
CREATE TABLE source_journals(source_id BIGINT, era_id BIGINT, title VARCHAR, codes VARCHAR[],
    code_names VARCHAR[], issns VARCHAR[]);
CREATE TABLE source_records(source_id BIGINT NOT NULL, "position" BIGINT NOT NULL, "role" VARCHAR,
    format VARCHAR, trust TINYINT, explicit_id BIGINT, doi_key BIGINT, openalex_key BIGINT,
    "version" INTEGER, revised INTEGER, file_number INTEGER, is_deletion BOOLEAN, pmid BIGINT, doi
    VARCHAR, "year" INTEGER, title VARCHAR, abstract VARCHAR USING COMPRESSION ZSTD, journal
    VARCHAR, issns VARCHAR[], keywords VARCHAR[], mesh VARCHAR[], authors VARCHAR[],
    publication_types VARCHAR[], citation_count INTEGER, relative_citation_ratio DOUBLE, cited
    BIGINT[], cited_dois BIGINT[], grants STRUCT(number VARCHAR, funder VARCHAR)[]);
CREATE TABLE source_scores(source_id BIGINT, paper BIGINT, neighbor BIGINT, score DOUBLE);
CREATE TABLE sources(source_id BIGINT NOT NULL, "name" VARCHAR, path VARCHAR, format VARCHAR, "role"
    VARCHAR, digest VARCHAR, byte_count BIGINT, modified_ns BIGINT, record_count BIGINT,
    skipped_count BIGINT, skipped_reasons STRUCT(reason VARCHAR, count BIGINT)[], has_papers
    BOOLEAN, id_space VARCHAR, is_synthetic BOOLEAN, is_bulk BOOLEAN, paper_set BIGINT, is_outgrown
    BOOLEAN);
CREATE TABLE excluded_terms(term VARCHAR NOT NULL);
CREATE TABLE topic_history(edition INTEGER NOT NULL, map_digest VARCHAR NOT NULL, topic_id INTEGER
    NOT NULL, topic_key VARCHAR NOT NULL, "level" INTEGER NOT NULL, "label" VARCHAR NOT NULL, size
    BIGINT NOT NULL);
CREATE TABLE topic_key_members(topic_key VARCHAR NOT NULL, "level" INTEGER NOT NULL, doc_id BIGINT
    NOT NULL);
CREATE TABLE user_topics(topic_key VARCHAR PRIMARY KEY, "label" VARCHAR, is_hidden BOOLEAN NOT
    NULL);
CREATE TABLE settings("name" VARCHAR NOT NULL, "value" VARCHAR NOT NULL);
CREATE TABLE step_log(stage VARCHAR NOT NULL, step VARCHAR NOT NULL, table_name VARCHAR NOT NULL,
    finished_at TIMESTAMP NOT NULL, "seconds" DOUBLE NOT NULL, row_count BIGINT);
CREATE TABLE table_states(table_name VARCHAR NOT NULL, fingerprint VARCHAR, digest VARCHAR,
    done_parts VARCHAR[] DEFAULT(list_value()) NOT NULL);
CREATE TABLE warehouse_format(format_version INTEGER NOT NULL, "release" VARCHAR NOT NULL);

INSERT INTO warehouse_format (format_version, release)
VALUES ('1', '0.1.0');
INSERT INTO sources (source_id, name, path, format, role, digest, byte_count, modified_ns,
    record_count, skipped_count, skipped_reasons, has_papers, id_space, is_synthetic, is_bulk,
    is_outgrown)
VALUES ('231191728919717', 'papers.csv', '/gone/papers.csv', 'table of papers', 'study',
    '819e5ce5cc87c852c93393bbbdb86803f4c790635ac5368184b9197d46dddecd', '21', '0', '2', '0', '[]',
    'true', 'own', 'false', 'false', 'false');
INSERT INTO sources (source_id, name, path, format, role, digest, byte_count, modified_ns,
    record_count, skipped_count, skipped_reasons, has_papers, is_synthetic, is_bulk, is_outgrown)
VALUES ('236911320039925', 'links.csv', '/gone/links.csv', 'citations', 'study',
    '47390aeadf07a8e127bf992a1dcd6985c609ba3ad1d5aadbd87149264201f991', '17', '0', '1', '0', '[]',
    'false', 'false', 'false', 'false');
INSERT INTO source_records (source_id, position, role, format, trust, explicit_id, is_deletion,
    title, issns, keywords, mesh, authors, publication_types, cited)
VALUES ('231191728919717', '1', 'study', 'table of papers', '5', '1', 'false', 'One', '[]', '[]',
    '[]', '[]', '[]', '[]');
INSERT INTO source_records (source_id, position, role, format, trust, explicit_id, is_deletion,
    title, issns, keywords, mesh, authors, publication_types, cited)
VALUES ('231191728919717', '2', 'study', 'table of papers', '5', '2', 'false', 'Two', '[]', '[]',
    '[]', '[]', '[]', '[]');
INSERT INTO source_citations (source_id, citing, cited)
VALUES ('236911320039925', '2', '1');
INSERT INTO settings VALUES ('min_references', '3');
INSERT INTO table_states (table_name, digest) SELECT table_name, 'frozen' FROM duckdb_tables();
