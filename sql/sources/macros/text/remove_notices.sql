-- The abstract `text` without copyright and licence notices: first a leading notice, then a
-- trailing one, then any other. The condition only saves time.

CREATE OR REPLACE TEMP MACRO remove_notices(text) AS
CASE
    WHEN
        regexp_matches(
            text,
            '[©Ⓒⓒ]|\([cC]\)|(?i:copyright|reserved|licen[cs]e|open.access|published |psycinfo'
            || '|creative commons)'
        )
        THEN [
            regexp_replace(
                remove_trailing_notice(remainder),
                '([.?!]) ' || get_notice_sentences_pattern(),
                '\1 ',
                'g'
            )
            FOR remainder IN [regexp_replace(text, '^' || get_notice_sentences_pattern(), '')]
        ][1]
    ELSE text
END
