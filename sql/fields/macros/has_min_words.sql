-- Whether `words`, a result of normalize_words, has at least `min_count` words.
-- The pattern stops matching at that word, so a long text is not split.

CREATE OR REPLACE TEMP MACRO has_min_words(words, min_count) AS
regexp_matches(words, '^ *([^ ]+ +){' || (min_count - 1) || '}[^ ]')
