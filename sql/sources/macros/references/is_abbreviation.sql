-- Whether `short_word` is a prefix of `word`, or a prefix of 3 or more letters and its last letter.

CREATE OR REPLACE TEMP MACRO is_abbreviation(short_word, word) AS
starts_with(word, short_word)
OR strlen(short_word) > 3 AND starts_with(word, left(short_word, -1))
AND ends_with(word, right(short_word, 1))
