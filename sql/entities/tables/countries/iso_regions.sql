-- The countries of ISO 3166-1 and some subdivisions of ISO 3166-2, from the pycountry package.
-- Grain: one row per country or subdivision.
-- Columns:
--   alpha_2: Two-letter code of a country; NULL for a subdivision.
--   alpha_3: Three-letter code of a country.
--   code: Code of a subdivision, such as US-MA; NULL for a country.
--   name: ISO's short name.
--   common_name: The usual name of a country, where it differs.
--   official_name: The full name of a country, where it differs.

CREATE TABLE iso_regions (
    alpha_2 VARCHAR,
    alpha_3 VARCHAR,
    code VARCHAR,
    name VARCHAR,
    common_name VARCHAR,
    official_name VARCHAR
)
