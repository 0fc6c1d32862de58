-- The alias key of an OpenAlex work, given as "W123" or as a URL; otherwise NULL.

CREATE OR REPLACE TEMP MACRO to_openalex_key(raw_value) AS
to_alias_key(
    'openalex',
    nullif(regexp_extract(raw_value, '^\s*(?:\S*openalex\.org/(?:works/)?)?W(\d+)\s*$', 1), '')
)
