-- The funder's name in `spelling`: the last level of a hierarchy such as "HHS | NIH", without grant
-- numbers, acronyms, translations and words such as "supported by". A country in brackets remains.

CREATE OR REPLACE TEMP MACRO trim_funder(spelling) AS
trim(
    regexp_replace(
        regexp_replace(
            regexp_replace(
                regexp_replace(
                    string_split(spelling, '|')[-1], ' \(([A-Z][a-z]+(?: [A-Z][a-z]+)?)\)$', ', \1'
                ),
                ' ?\([^()]*\d[^()]*\).*| ?\([^()]*\)|, [A-Z][a-z]?[A-Z\d]\w*$|, [^\p{Latin}]+$',
                '', 'g'
            ),
            '(?i)^ *(?:.*\b(?:supported|funded) (?:in part )?by )?(?:the )?', ''
        ),
        '(?i) (?:grants?|awards?)$', ''
    ),
    ' .,;:'
)
