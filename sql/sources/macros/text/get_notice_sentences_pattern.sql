-- A regular expression for consecutive sentences of a copyright or licence notice.
-- A full stop after the notice's year, after an initial or inside a URL does not end a sentence.

CREATE OR REPLACE TEMP MACRO get_notice_sentences_pattern() AS
'(?:(?:(?i:all rights reserved)\b\.?|' || get_notice_pattern()
|| '(?: ?\d{4}\.)?(?: \p{Lu}\. |\.[a-z\d/,]|[^.])*\.(?:\p{Lu}\.)*'
|| '(?: ?(?:(?:\p{Lu}[^ .]* (?:of |and |& )?)+p|P)ublished by [^.]*\.(?:\p{Lu}\.)*)?);? ?)+'
