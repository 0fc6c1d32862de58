-- `raw_value` without HTML, JATS and MathML tags. A block element's tag becomes a space.
-- Comparisons such as "a<b and c>d" are not tags, because an attribute needs a value. In text with
-- no closing tag, only well-known names are tags, so that the expectation value "<p>" remains.

CREATE OR REPLACE TEMP MACRO remove_tags(raw_value) AS
CASE
    WHEN NOT contains(raw_value, '<') THEN raw_value
    WHEN regexp_matches(raw_value, '</\pL[\w:.-]*\s*>|<\w[^<>]*(/|=\s*"[^"]*")>|<!(--|\[CDATA)')
        THEN regexp_replace(
            regexp_replace(
                regexp_replace(
                    raw_value,
                    -- These elements are removed with their content.
                    '(?is)<!--.*?-->|<!\[CDATA\[|\]\]>|<\?[a-z].*?\?>'
                    || '|<(?:\w+:)?(?:annotation|style|script|copyright)[^<>]*>[^<]*</[^<>]*>'
                    || '|\\documentclass[^<]*?\\begin\{document\}|\\end\{document\}',
                    '',
                    'g'
                ),
                '(?i)</AbstractText>;|</?(?:\w+:)?(?:p|br|hr|div|h\d|title|sec|section|label'
                || '|abstract(?:text)?|[uod]l|li|d[dt]|list(?:-item)?|table|t[dhr]|blockquote|para'
                || '|caption|simple-para|section-title|disp-\w+)(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>',
                ' ',
                'g'
            ),
            '(?i)</?(?:[abiqsu]|[a-z][a-z\d:-]+)(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>',
            '',
            'g'
        )
    ELSE regexp_replace(
        regexp_replace(raw_value, '(?i)^\s*<p>|<br>|<(?:jats|o):p>', ' ', 'g'),
        '(?i)<(?:i|em|italic|bold|strong|su[bp]|inf|scp|(?:jats|mml):[\w-]+)>',
        '',
        'g'
    )
END
