-- The terms of a run of letters that contains Chinese or Japanese: the bigrams of each Han or
-- katakana sequence, and each word in another script. Function words and hiragana are omitted.

CREATE OR REPLACE TEMP MACRO split_cjk_word(word) AS
flatten([
    CASE WHEN has_cjk(part) THEN list_bigrams(part) ELSE [part] END
    FOR part IN regexp_extract_all(
        replace(segment_cjk(word), ' ', ''),
        '\p{Han}+|\p{Katakana}[\p{Katakana}ー]*|[^\p{Han}\p{Katakana}\p{Hiragana}ー|]+'
    )
])
