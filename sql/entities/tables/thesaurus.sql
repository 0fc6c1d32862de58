-- The replacements of the loaded thesaurus files, with chains followed to their end.
-- Grain: one row per label.
-- Public: User edits
-- Columns:
--   label: The name or term to replace, in lower case.
--   replace_by: Its replacement; NULL if it is to be ignored.

SELECT label, replace_by FROM resolve_thesaurus()
ORDER BY label
