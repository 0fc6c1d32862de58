-- The source warehouse's broad journals, with the columns of imported_broad_journals.

SELECT era_id FROM broad_journals
ORDER BY era_id
