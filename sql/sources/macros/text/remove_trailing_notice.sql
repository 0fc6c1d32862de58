-- `text` without the copyright or licence notice in its last 700 characters, and without all that
-- follows the notice, because a holder's name has no recognizable end. `text` is unchanged if a
-- sentence without legal terms follows, such as a lay summary or a translation.

CREATE OR REPLACE TEMP MACRO remove_trailing_notice(text) AS
[
    CASE
        WHEN
            len([
                sentence FOR sentence IN string_split_regex(notice, '\.[ ;\p{Lu}]')
                IF
                regexp_matches(sentence, '( \p{Ll}\S*( \S+)?){5}|\p{Lo}{10}')
                AND NOT regexp_matches(
                    sentence,
                    '(?i)©|copyright|\brights\b|licen[cs]|publish|permi[st]|re-?use|reproduc'
                    || '|open.access|public domain|government|peer.review|attribution'
                )
            ]) = 0
            THEN left(text, length(text) - length(notice))
        ELSE text
    END
    FOR notice IN [
        regexp_replace(
            regexp_extract(
                right(text, 700),
                '(?:[.?!]["”’)\]]* ?' || get_notice_pattern()
                -- Without a preceding full stop, the sign may mark a product or a list item.
                || '|(?:Crown )?Copyright:? ?(?:©|\([cC]\))| © ?(?:The Author|Copyright)'
                || '| ?© ?(?:19|20)\d\d(?:-\d+)?[.,]?(?: \p{Lu}| by | the |$)'
                || '| \([cC]\) ?(?:19|20)\d\d,? (?:[\p{Lu}&(]\S* (?:of |de\w* )?)*'
                || '(?:Elsevier|Published|Wiley|Authors?|Press|Society|Ltd|Inc|All rights)\b'
                || '| This is an [Oo]pen.[Aa]ccess article| \(Psyc(?i:info) Database'
                || '| Published by Elsevier).*'
            ),
            '^[.?!]["”’)\]]*',
            ''
        )
    ]
][1]
