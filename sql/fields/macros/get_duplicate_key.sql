-- A hash that is equal for duplicates of a paper, regardless of their ids. It covers the title and,
-- if the title has fewer than 5 words (such as "Reply"), also the abstract.

CREATE OR REPLACE TEMP MACRO get_duplicate_key(title, abstract) AS
hash_text(
    CASE
        WHEN has_min_words(normalize_words(title), 5) THEN normalize_name(title)
        ELSE normalize_name(concat(title, ' ', abstract))
    END
)
