-- The list `addresses` without email addresses and their labels, and without empty elements.

CREATE OR REPLACE TEMP MACRO remove_emails(addresses) AS
[
    address FOR address IN [
        CASE
            WHEN contains(raw_address, '@')
                THEN
                    trim(
                        regexp_replace(
                            raw_address,
                            '(?i)[\s,;]*[(<\[]?(?:(?:electronic address|e-?mail(?: address)?)'
                            || '(?:es|s)?\s*:?\s*|(?:and|or) )?(?:\{[^{}]*\}|[^\s,;:@]+)'
                            || ' ?@ ?[\pL\pN*_-]+(?:\.[^\s,;]+)+',
                            '',
                            'g'
                        ),
                        ' ,;'
                    )
            ELSE trim(raw_address)
        END
        FOR raw_address IN addresses
    ]
    IF address != ''
]
