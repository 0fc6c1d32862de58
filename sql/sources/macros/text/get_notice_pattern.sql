-- A regular expression for the first words of a copyright or licence notice that starts a sentence.
-- Sentences about copyright, such as "Copyright law limits access", do not match.

CREATE OR REPLACE TEMP MACRO get_notice_pattern() AS
'(?:(?:Crown |\d{4} )?C(?:opyright|OPYRIGHT)[ :,]*'
|| '(?:[©Ⓒⓒ]|\([cC]\)|c;|(?:19|20)\d\d\b|held by|for this \w+ by|by \p{Lu}'
|| '|(?:by )?[Tt]he [Aa]uthor|of .* is the property of)'
|| '|[©Ⓒⓒ]|\([cC]\) ?(?:(?:19|20)\d\d,? (?:\p{Lu}|by |the )|The Author|Copyright)'
|| '|(?i:all rights (?:are )?reserved|\(psycinfo database record'
|| '|(?:open access:? |published \d{4}\. )?this (?:article|work|paper|chapter|manuscript) is'
|| ' (?:protected by copyright|an open.access|published with open access|a u\.?s\.? government work'
|| '|(?:licen[cs]ed|distributed|published|made available) under)'
|| '|this is an open.access (?:article|paper|chapter|work|publication)'
|| '|(?:licen[cs]ed|distributed|published) under (?:an? |the )?(?:terms of the )?'
|| '(?:creative commons|cc.by|licen[cs]e by))'
|| '|Licensee \p{Lu}'
|| '|Published by(?: (?:[\p{Lu}&(]\S*|on|behalf|of|the|and|for))+(?:$| rights| is an open))'
