-- The journal names that the group model is trained on.

SELECT journal, journal_fold, labels
FROM field_group_journal_names
ORDER BY journal
