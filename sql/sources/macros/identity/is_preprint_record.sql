-- Whether a record's types or DOI mark it as a preprint.

CREATE OR REPLACE TEMP MACRO is_preprint_record(publication_types, doi) AS
regexp_matches(join_type_names(publication_types), ';(preprint|posted content);')
OR is_preprint_doi(doi)
