-- Whether two title keys differ only by a subtitle or by misprints. Titles with different numbers,
-- such as two parts of a series, are not variants.

CREATE OR REPLACE TEMP MACRO is_title_variant(first_key, second_key) AS
CASE
    WHEN starts_with(first_key, second_key) OR starts_with(second_key, first_key)
        THEN abs(length(first_key) - length(second_key)) > 5
    ELSE
        first_key[-5:] = second_key[-5:]
        AND regexp_extract_all(first_key, '\d+') = regexp_extract_all(second_key, '\d+')
        AND 20 * levenshtein(first_key, second_key) <= length(first_key)
END
