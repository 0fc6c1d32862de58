-- True if two normalized phrases share a word or a stem (Egypt, Egyptian), or one is the acronym of
-- the other. Chinese and Japanese phrases overlap if they share two consecutive characters.

CREATE OR REPLACE TEMP MACRO has_phrase_overlap(left_phrase, right_phrase) AS
CASE
    WHEN has_cjk(left_phrase) AND has_cjk(right_phrase)
        THEN list_has_any(
            list_bigrams(replace(left_phrase, ' ', '')),
            list_bigrams(replace(right_phrase, ' ', ''))
        )
    ELSE
        replace(left_phrase, ' ', '') = replace(right_phrase, ' ', '')
        OR regexp_replace(left_phrase, '\B\w| ', '', 'g') = right_phrase
        OR regexp_replace(right_phrase, '\B\w| ', '', 'g') = left_phrase
        OR list_bool_or([
            list_bool_or([
                left_word = right_word
                OR (
                    least(length(left_word), length(right_word)) >= 4
                    AND (
                        (length(left_word) >= 5 AND ends_with(right_word, left_word))
                        OR starts_with(
                            left_word, left(right_word, greatest(length(right_word) - 3, 5))
                        )
                        OR starts_with(
                            right_word, left(left_word, greatest(length(left_word) - 3, 5))
                        )
                    )
                )
                FOR right_word IN string_split(right_phrase, ' ')
            ])
            FOR left_word IN string_split(left_phrase, ' ')
        ])
END
