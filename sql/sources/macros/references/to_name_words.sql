-- The first five words of a source or title, without the stop words that Web of Science omits.
-- The words that it abbreviates to one letter are abbreviated here too.

CREATE OR REPLACE TEMP MACRO to_name_words(name) AS
[
    CASE
        WHEN word IN ('journal', 'proceedings', 'proc', 'transactions', 'trans', 'bulletin')
            THEN word[1]
        ELSE word
    END
    FOR word IN string_split(
        regexp_replace(lower(strip_accents(left(name, 60))), '[^\pL\pN ]+', ' ', 'g'), ' '
    )
    IF word NOT IN (
        '', 'a', 'an', 'the', 'of', 'and', 'in', 'on', 'for', 'to', 'with', 'from', 'at', 'as',
        'by', 's', 'de', 'la', 'und', 'der'
    )
][:5]
