-- The ERA journal list of the edition in the setting era_edition. The default is the earliest
-- loaded edition, since Jeangirard's fields are those of 2018.
-- Grain: one row per journal.
-- Columns:
--   edition: 2018 or 2023.
--   title: Name of the journal.
--   codes: The journal's Fields of Research codes.
--   code_names: The name of each code, in the same order.

SELECT edition, era_id, title, codes, code_names, issns
FROM era_journals
QUALIFY edition = coalesce(getvariable('era_edition'), min(edition) OVER ())
