-- The journal names that `best` is trained on.
-- Parameters: split.

SELECT journal, journal_fold, labels
FROM field_journal_names
WHERE split = getvariable('split')
ORDER BY journal
