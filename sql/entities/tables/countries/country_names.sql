-- The English display name of each country.
-- Grain: one row per country.
-- Columns:
--   name: The name.

WITH short_names (country, name) AS (
    VALUES
        ('BN', 'Brunei'), ('CD', 'DR Congo'), ('FM', 'Micronesia'), ('PS', 'Palestine'),
        ('RU', 'Russia'), ('VA', 'Vatican City'), ('VG', 'British Virgin Islands'),
        ('VI', 'US Virgin Islands'), ('XK', 'Kosovo')
),

countries AS (
    SELECT * FROM iso_regions
    WHERE code IS NULL
)

SELECT
    coalesce(short_names.country, countries.alpha_2) AS country,
    coalesce(short_names.name, countries.common_name, countries.name) AS name
FROM countries
FULL JOIN short_names ON countries.alpha_2 = short_names.country
ORDER BY country
