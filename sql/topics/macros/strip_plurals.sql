-- Reduce each lower-case word to the stem that its singular and plural share: "analysis" and
-- "analyses" become "analy". This is more aggressive than the stemming for related scores, because
-- a duplicate is visible in a label.

CREATE OR REPLACE TEMP MACRO strip_plurals(words) AS
trim(
    regexp_replace(
        regexp_replace(words, '(\w{2})ies\b', '\1y', 'g'),
        '(x|ch|sh)es?\b|(\w{2}[^s ])s+(?:e|es|is)?\b', '\1\2', 'g'
    )
)
