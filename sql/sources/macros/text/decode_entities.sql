-- `raw_value` with its HTML entities decoded, even if they were escaped again, as in "&amp;lt;".
-- OpenAlex's inverted index may omit the semicolon at the end of a word.

CREATE OR REPLACE TEMP MACRO decode_entities(raw_value) AS
CASE
    WHEN contains(raw_value, '&') AND regexp_matches(raw_value, '&(#?\w+;|(amp|lt|gt) )')
        THEN array_to_string(
            [
                CASE
                    WHEN regexp_full_match(token, '&#?\w+;')
                        THEN coalesce(decode_entity(token[2:-2]), token)
                    ELSE token
                END
                FOR token IN regexp_extract_all(
                    regexp_replace(
                        regexp_replace(raw_value, '&(amp|lt|gt) ', '&\1; ', 'g'),
                        '&(?:amp;|#0*38;)+(#?\w+;)',
                        '&\1',
                        'g'
                    ),
                    '&#?\w+;|&|[^&]+'
                )
            ],
            ''
        )
    ELSE raw_value
END
