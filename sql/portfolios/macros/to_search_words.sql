-- The distinct words of a name, sorted, without case, accents or punctuation.

CREATE OR REPLACE TEMP MACRO to_search_words(name) AS
list_sort(list_distinct(regexp_extract_all(strip_accents(lower(name)), '[\pL\pN]+')))
