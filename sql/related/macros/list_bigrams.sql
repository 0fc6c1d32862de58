-- The overlapping pairs of characters of `text`, or `text` itself if it has one character.

CREATE OR REPLACE TEMP MACRO list_bigrams(text) AS
[substr(text, start_index, 2) FOR start_index IN range(1, greatest(length(text), 2))]
