-- True if `text` has a Chinese or Japanese character. These scripts do not separate words.

CREATE OR REPLACE TEMP MACRO has_cjk(text) AS
-- Comparing the lengths in bytes and in characters is a fast rejection of ASCII text.
CASE
    WHEN strlen(text) = length(text) THEN FALSE
    ELSE regexp_matches(text, '[\p{Han}\p{Katakana}\p{Hiragana}]')
END
