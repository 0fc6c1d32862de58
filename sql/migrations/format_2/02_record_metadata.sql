-- Fields that reader version 2 extracts. They are NULL until the source is read again.

ALTER TABLE source_records ADD COLUMN vendor_id VARCHAR;
ALTER TABLE source_records ADD COLUMN pmcid VARCHAR;
ALTER TABLE source_records ADD COLUMN journal_abbreviation VARCHAR;
ALTER TABLE source_records ADD COLUMN volume VARCHAR;
ALTER TABLE source_records ADD COLUMN issue VARCHAR;
ALTER TABLE source_records ADD COLUMN first_page VARCHAR;
ALTER TABLE source_records ADD COLUMN article_number VARCHAR;
ALTER TABLE source_records ADD COLUMN language VARCHAR;
ALTER TABLE source_records ADD COLUMN open_access_status VARCHAR;
ALTER TABLE source_records ADD COLUMN is_retracted BOOLEAN;
ALTER TABLE source_records ADD COLUMN authorships STRUCT(
    family_name VARCHAR, given_name VARCHAR, orcid VARCHAR, vendor_id VARCHAR,
    affiliations VARCHAR[], institutions VARCHAR[]
)[];
ALTER TABLE source_records ADD COLUMN affiliations VARCHAR[];
ALTER TABLE source_records ADD COLUMN institutions STRUCT(
    name VARCHAR, vendor_id VARCHAR, country VARCHAR
)[];
ALTER TABLE source_records ADD COLUMN countries VARCHAR[];
ALTER TABLE source_records ADD COLUMN reference_style VARCHAR;
ALTER TABLE source_records ADD COLUMN raw_references VARCHAR[];
