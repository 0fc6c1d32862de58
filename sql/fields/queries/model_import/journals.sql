-- The source warehouse's journal list, with the columns of imported_journals.

SELECT era_id, name, issns, fields, is_general FROM listed_journals
ORDER BY era_id
