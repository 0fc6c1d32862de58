-- The elements of `authorships` whose name in `authors` clean_list keeps, so that the two lists
-- stay parallel. Empty fields become NULL, and email addresses are removed. A personal name that
-- contained one was split wrongly, so both its parts become NULL.

CREATE OR REPLACE TEMP MACRO clean_authorships(authorships, authors) AS
[
    {
        'family_name': CASE
            WHEN NOT contains(concat(authorship.family_name, authorship.given_name), '@')
                THEN nullif(trim(authorship.family_name), '')
            WHEN nullif(authorship.given_name, '') IS NULL
                THEN remove_emails([authorship.family_name])[1]
        END,
        'given_name': CASE
            WHEN NOT contains(concat(authorship.family_name, authorship.given_name), '@')
                THEN nullif(trim(authorship.given_name), '')
        END,
        'orcid': clean_orcid(authorship.orcid),
        'vendor_id': authorship.vendor_id,
        'affiliations': clean_list(remove_emails(authorship.affiliations)),
        'institutions': clean_list(remove_emails(authorship.institutions))
    }
    FOR authorship, author_index IN authorships
    IF clean_list(remove_emails([authors[author_index]])) != []
]
