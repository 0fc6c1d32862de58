-- The loaded files. Their rows are stored in the warehouse, which does not need the files.
-- Grain: one row per file and role.
-- Public: Warehouse
-- Columns:
--   source_id: Hash of the file's content and role.
--   name: File name, without the directory.
--   path: Last known path of the file.
--   format: Detected format.
--   digest: SHA-256 of the file.
--   byte_count: File size in bytes.
--   modified_ns: Modification time, in nanoseconds since 1970.
--   record_count: Number of records, links or journals read, including skipped ones.
--   skipped_count: Number of those that were skipped.
--   skipped_reasons: Each reason for skipping, with its count.
--   has_papers: Whether the file contains papers, and not only links, scores or journals.
--   id_space: Kind of its integer ids: `pmid`, `own` (any other), or NULL if unknown.
--   is_synthetic: Whether topicatlas generated the file.
--   is_bulk: Whether only the rows of loaded papers are stored.
--   paper_set: For a bulk file, the set of papers that it was scanned for, as in bulk_papers.
--   is_outgrown: Whether a bulk file was not scanned for some loaded paper; see uncovered_papers.
--   reader_version: Version of the readers that extracted its rows.
--   skipped_members: Members of an archive and sheets of a workbook that were not read.
--   unread_columns: Columns of a table that were not read. Database exports list none.
--   warnings: Each irregularity in rows that were loaded, with its count.

CREATE TABLE sources (
    source_id BIGINT NOT NULL,
    name VARCHAR,
    path VARCHAR,
    format VARCHAR,
    role VARCHAR,
    digest VARCHAR,
    byte_count BIGINT,
    modified_ns BIGINT,
    record_count BIGINT,
    skipped_count BIGINT,
    skipped_reasons STRUCT(reason VARCHAR, count BIGINT)[],
    has_papers BOOLEAN,
    id_space VARCHAR,
    is_synthetic BOOLEAN,
    is_bulk BOOLEAN,
    paper_set BIGINT,
    is_outgrown BOOLEAN,
    reader_version INTEGER,
    skipped_members VARCHAR[],
    unread_columns VARCHAR[],
    warnings STRUCT(reason VARCHAR, count BIGINT)[]
)
