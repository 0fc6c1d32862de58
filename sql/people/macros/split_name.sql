-- The family and given name in "Doe, Jane", "Doe JK" or "Jane Doe", for a record that was stored
-- without authorships.

CREATE OR REPLACE TEMP MACRO split_name(name) AS
CASE
    WHEN contains(name, ',')
        THEN regexp_extract(name, '^([^,]*?) *, *(.*)', ['family_name', 'given_name'])
    WHEN regexp_matches(name, ' (\p{Lu}{1,3}|(\p{Lu}\.[ -]?)+)$')
        THEN regexp_extract(
            name, '^(.+?) (\p{Lu}{1,3}|(?:\p{Lu}\.[ -]?)+)$', ['family_name', 'given_name']
        )
    ELSE regexp_extract(name, '^(?:(.+?) )??((?:\p{Ll}+ )*\S+)$', ['given_name', 'family_name'])
END
