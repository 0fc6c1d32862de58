-- The fold of a journal, from 1 to 5, by the md5 of `journal_name`, a result of normalize_name.

CREATE OR REPLACE TEMP MACRO get_journal_fold(journal_name) AS
1 + (hash_text(journal_name) % 5)::integer
