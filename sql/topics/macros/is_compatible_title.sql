-- Whether two titles may belong to one paper: either is missing, they differ by a few characters,
-- or one is a truncation of the other with at least 30 characters.

CREATE OR REPLACE TEMP MACRO is_compatible_title(first_title, second_title) AS
[
    coalesce(first_title, '') = '' OR coalesce(second_title, '') = ''
    OR 10 * levenshtein(titles[1], titles[2]) <= length(titles[1])
    OR (length(titles[1]) >= 30 AND starts_with(titles[2], titles[1]))
    OR (length(titles[2]) >= 30 AND starts_with(titles[1], titles[2]))
    FOR titles IN [[normalize_name(first_title), normalize_name(second_title)]]
][1]
