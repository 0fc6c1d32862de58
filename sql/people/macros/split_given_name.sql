-- The given names in `given_name`, folded and without "Jr". "Jean-Luc" is one name. "JK", "J.K."
-- and "J-K" are two initials each, and "Ch." is one. Capitals without a vowel are initials at any
-- length, as are two or three capitals.

CREATE OR REPLACE TEMP MACRO split_given_name(given_name) AS
CASE
    WHEN regexp_full_match(given_name, '\p{Lu}{2,3}|[B-DF-HJ-NP-TV-XZ]+')
        THEN string_split(fold_name(given_name), '')
    ELSE regexp_extract_all(
        replace(
            fold_name(
                regexp_replace(
                    given_name, ' (\p{Lu})(\p{Lu})\p{Lu}?$|,? [JS]r\.?$|(\p{Lu})\p{Ll}\.',
                    ' \1 \2\3 ', 'g'
                )
            ),
            '''', ''
        ),
        '\pL{2,}(?:-\pL{2,})*|\pL'
    )
END
