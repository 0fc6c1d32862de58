-- The grant numbers in `raw_value`. A semicolon, "|" or line break always separates two, and so
-- does a space or slash before an NIH activity code. A comma, "and" or "&" does only if every part
-- has four digits and none is a year: "1,234,567" and "123/45, 2019" are one number each.

CREATE OR REPLACE TEMP MACRO split_grant_numbers(raw_value) AS
clean_list(flatten([
    CASE
        WHEN
            list_bool_and([
                regexp_matches(part, '(\d\D*){4}')
                AND NOT regexp_full_match(part, '\s*(19|20)\d\d\s*')
                FOR part IN string_split_regex(item, ',(?: and )?| and | & ')
            ])
            THEN string_split_regex(item, ',(?: and )?| and | & ')
        ELSE [item]
    END
    FOR item IN string_split_regex(
        regexp_replace(
            raw_value,
            '(\d\d|-\d\d[AS]\d)[ /]+(\d?[A-Z][A-Z\d]\d[ -]?[A-Z]{2}[ -]?\d{3})',
            '\1;\2',
            'g'
        ),
        '[;|\n]'
    )
]))
