-- Higher for the better of two spellings of one name: mixed case first, then more accents.

CREATE OR REPLACE TEMP MACRO rank_spelling(name) AS
100 * (name NOT IN (upper(name), lower(name)))::INTEGER
+ length(regexp_replace(name, '[[:ascii:]\PL]', '', 'g'))
