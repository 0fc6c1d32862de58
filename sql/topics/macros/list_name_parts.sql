-- The words and initials of a personal name, in lower case and without accents. A run of two or
-- three capitals that ends the name is initials, as in "Smith JA".

CREATE OR REPLACE TEMP MACRO list_name_parts(name) AS
regexp_extract_all(
    lower(regexp_replace(strip_accents(name), ' (\p{Lu})(\p{Lu})(\p{Lu}?)$', ' \1 \2 \3')), '\pL+'
)
