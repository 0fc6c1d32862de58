-- The match key of a record's title, without the original that Scopus appends to a translation:
-- "English; [Original]".

CREATE OR REPLACE TEMP MACRO to_title_key(title) AS
to_match_key(regexp_replace(title, '[; ] ?\[[^\]]{15,}\]$', ''))
