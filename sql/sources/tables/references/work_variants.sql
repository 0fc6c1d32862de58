-- Each distinct reference that is given as text, parsed. If there are any, the loaded papers are
-- described in the same columns, so that one set of rules matches both.
-- Grain: one row per reference text and per record of a loaded paper.
-- Columns:
--   variant_id: Hash of the reference, or of the record's location.
--   reference: The reference as it appears in the file; NULL for a loaded paper.
--   mention_count: Number of times that this text appears.
--   work_id: Key of the work before matching: its doc_id, or a key of its identifier or of its
--     most specific fields. NULL if the reference has too little to identify a work.
--   authority: 2 if work_id is a loaded paper, 1 if it is an identifier, and otherwise 0.
--   first_author: First author, surname first.
--   source: Journal, conference or book. Web of Science also gives a book's title here.
--   body: For Scopus, the text that contains the title, if commas make `title` uncertain.
--   surname_key: The first letters of the first author's surname.
--   initial: The first author's first initial.
--   title_key: The title, normalized.
--   source_letter: The first letter of the source, which abbreviations retain.
--   volume_key: The number of the volume.
--   page_key: The number of the first page or of the article.

CREATE TABLE work_variants (
    variant_id UBIGINT,
    reference VARCHAR,
    mention_count INTEGER,
    work_id BIGINT,
    authority TINYINT,
    doi VARCHAR,
    first_author VARCHAR,
    year INTEGER,
    source VARCHAR,
    title VARCHAR,
    body VARCHAR,
    surname_key VARCHAR,
    initial VARCHAR,
    title_key VARCHAR,
    source_letter VARCHAR,
    volume_key VARCHAR,
    page_key VARCHAR
)
