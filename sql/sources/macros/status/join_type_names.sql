-- `publication_types` as one lower-case string for pattern matching: ";article;book chapter;".

CREATE OR REPLACE TEMP MACRO join_type_names(publication_types) AS
concat(
    ';',
    replace(replace(lower(array_to_string(publication_types, ';')), '-', ' '), '; ', ';'),
    ';'
)
