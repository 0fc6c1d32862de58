-- The singular of a lower-case English word. Also stripping verb endings lowers the correlation
-- with NLM's scores.

CREATE OR REPLACE TEMP MACRO strip_plural(word) AS
regexp_replace(regexp_replace(word, '(..)ies$', '\1y'), '(..[^siu])s$', '\1')
