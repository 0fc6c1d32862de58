-- The normalized grant_id of a grant number, or NULL for a placeholder such as "N/A", "001",
-- "Z99 CA999999" or a programme name without a number.
-- An NIH project's key is its institute and serial number, which are constant when its activity
-- code changes (K99 to R00). Intramural projects (Z), contracts (N) and agreements (Y) reuse serial
-- numbers, so their keys include that letter. The funder, an activity code or a prefix such as
-- "NIH" must show that a number is NIH's. Any other number is qualified by its funder.

CREATE OR REPLACE TEMP MACRO to_grant_key(raw_value, funder) AS
CASE
    WHEN
        regexp_full_match(
            lower(raw_value),
            '[\pP\pZ0x]*(n\W?a|none|null|nil|nan|unknown|tb[ad]|pending|(not?|un)\W.*)?[\pP\pZ]*'
        )
        THEN NULL
    WHEN
        funder IS NOT NULL AND NOT regexp_matches(
            regexp_replace(
                lower(raw_value), '^0+1$|.*9{6}$|h(orizon)? ?2020|fp ?7|covid.?19', '', 'g'
            ),
            '[1-9]'
        )
        THEN NULL
    WHEN
        parse_nih_grant(raw_value).serial != '' AND (
            to_funder_key(funder) = 'NIH'
            OR parse_nih_grant(raw_value).activity != ''
            OR regexp_matches(raw_value, '^\W*NI[A-Z]{1,3}\b')
        )
        THEN concat(
            'NIH:',
            regexp_extract(parse_nih_grant(raw_value).activity, '^[ZNY]'),
            parse_nih_grant(raw_value).institute,
            lpad(replace(parse_nih_grant(raw_value).serial, 'O', '0'), 6, '0')
        )
    WHEN regexp_full_match(upper(trim(raw_value)), '(AH|BB|EP|ES|MR|NE|ST)/[A-Z]\d{5}[\dX]/\d')
        THEN 'UKRI:' || replace(upper(trim(raw_value)), '/', '')
    WHEN to_funder_key(funder) = 'NSF' AND regexp_full_match(raw_value, '\D*\d{7}\s*')
        THEN 'NSF:' || regexp_extract(raw_value, '\d{7}')
    ELSE concat_ws(
        ':', to_funder_key(funder), regexp_replace(upper(raw_value), '[^\pL\pN_]', '', 'g')
    )
END
