-- True if `term` is an acronym whose letters occur in order in the normalized `phrase`, starting
-- with its first letter, as PTSD does in "posttraumatic stress disorder".

CREATE OR REPLACE TEMP MACRO is_acronym_of(term, phrase) AS
CASE
    WHEN lower(left(term, 1)) = left(phrase, 1) AND regexp_full_match(term, '[a-z]?[A-Z]{2,6}s?')
        THEN phrase LIKE regexp_replace(lower(rtrim(term, 's')), '.', '\0%', 'g')
    ELSE FALSE
END
