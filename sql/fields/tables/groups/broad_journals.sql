-- The listed journals whose name the group model ignores: general ones, and those without a group.
-- Their names mislead: "Chemical Science" covers all chemistry, but resembles Chemical Engineering.
-- Grain: one row per journal.
-- Columns:
--   name: As in listed_journals.

SELECT era_id, name, issns
FROM listed_journals
WHERE
    CASE
        WHEN EXISTS (SELECT 1 FROM imported_field_models)
            THEN era_id IN (SELECT imported.era_id FROM imported_broad_journals AS imported)
        ELSE is_general OR era_id NOT IN (SELECT listed_groups.era_id FROM listed_groups)
    END
