-- True if the words of `part` are consecutive words of `phrase`. Both are normalized.

CREATE OR REPLACE TEMP MACRO contains_phrase(phrase, part) AS
contains(' ' || phrase || ' ', ' ' || part || ' ')
