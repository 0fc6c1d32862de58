-- The comparison key of `phrase`: without case, accents, punctuation and plural suffixes, and equal
-- for British and American spellings. Each Han character counts as a word. It is never displayed.

CREATE OR REPLACE TEMP MACRO normalize_phrase(phrase) AS
strip_plurals(
    regexp_replace(
        regexp_replace(
            replace(lower(strip_accents(regexp_replace(phrase, '\p{Han}', ' \0 ', 'g'))), 'z', 's'),
            '[''’]s\b|\b(non|anti|pre|post)-|[ao](e)|(\Bo)u(r)', '\1\2\3\4', 'g'
        ),
        '[^\pL\pN]+', ' ', 'g'
    )
)
