-- Records as loaded from each file, before merging into documents.
-- Grain: one row per record or deletion in a file.
-- Columns:
--   format: Format of the record.
--   format_rank: Precedence of that format when records conflict; 1 is the highest.
--   explicit_id: The PMID, or else the table's id, or else a key of the text if there is no alias.
--   doi_key: The DOI as a negative number.
--   openalex_key: The OpenAlex id as a negative number.
--   version: PubMed's version of the PMID.
--   revised: Date of PubMed's last revision, as YYYYMMDD.
--   file_number: Year and number of a PubMed baseline or update file, as YYNNNN.
--   is_deletion: Whether the row is a PubMed deletion notice.
--   cited: Keys of the cited works.
--   cited_dois: Keys of PubMed references that have a DOI but no PMID.
--   grants: Grant numbers and funders, as they appear in the file. The number may be NULL.
--   vendor_id: The database's id of the record, prefixed with the database, as in `wos:0001`.
--   pmcid: PubMed Central identifier.
--   journal_abbreviation: Abbreviated name of the journal.
--   volume: Volume of the journal.
--   issue: Issue of the journal.
--   first_page: First page.
--   article_number: Article number, in journals that have no pages.
--   language: Language, as the source names it.
--   open_access_status: Open-access status, as the source names it; NULL if it gives none.
--   is_retracted: Whether the source marks the paper as retracted; NULL if it does not say.
--   authorships: Name, identifiers, addresses and institution names of each element of `authors`.
--   affiliations: All addresses, including those that are not linked to an author.
--   institutions: The institutions that the source has identified.
--   countries: The countries that the source has identified, as names or codes.
--   reference_style: The database whose syntax raw_references has, such as `wos` or `scopus`.
--   raw_references: The cited references that are given as text, one per element.
--   line_number: Line or row of the record in its file, or its position if the reader gives none.
--   text_key: If explicit_id is a key of the text, a finer one that includes authors and journal.
--   vendor_key: vendor_id as a negative number.
--   cited_identifiers: The first elements of `cited` as they appear in the file; NULL if all of
--     them are integers.

CREATE TABLE source_records ( -- noqa: PRS
    source_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    role VARCHAR,
    format VARCHAR,
    format_rank TINYINT,
    explicit_id BIGINT,
    doi_key BIGINT,
    openalex_key BIGINT,
    version INTEGER,
    revised INTEGER,
    file_number INTEGER,
    is_deletion BOOLEAN,
    pmid BIGINT,
    doi VARCHAR,
    year INTEGER,
    title VARCHAR,
    abstract VARCHAR USING COMPRESSION zstd,
    journal VARCHAR,
    issns VARCHAR[],
    keywords VARCHAR[],
    mesh VARCHAR[],
    authors VARCHAR[],
    publication_types VARCHAR[],
    citation_count INTEGER,
    relative_citation_ratio DOUBLE,
    cited BIGINT[],
    cited_dois BIGINT[],
    grants STRUCT(number VARCHAR, funder VARCHAR)[],
    vendor_id VARCHAR,
    pmcid VARCHAR,
    journal_abbreviation VARCHAR,
    volume VARCHAR,
    issue VARCHAR,
    first_page VARCHAR,
    article_number VARCHAR,
    language VARCHAR,
    open_access_status VARCHAR,
    is_retracted BOOLEAN,
    authorships STRUCT(
        family_name VARCHAR, given_name VARCHAR, orcid VARCHAR, vendor_id VARCHAR,
        affiliations VARCHAR[], institutions VARCHAR[]
    )[],
    affiliations VARCHAR[],
    institutions STRUCT(name VARCHAR, vendor_id VARCHAR, country VARCHAR)[],
    countries VARCHAR[],
    reference_style VARCHAR,
    raw_references VARCHAR[],
    line_number BIGINT,
    text_key BIGINT,
    vendor_key BIGINT,
    cited_identifiers VARCHAR[]
)
