-- `country`, which the last region `name_key` of `address` usually means, unless that name also
-- exists in another country. The rest of the address then decides, or else the result is NULL.

CREATE OR REPLACE TEMP MACRO resolve_ambiguous_region(name_key, country, address) AS
CASE name_key
    WHEN 'georgia'
        THEN CASE
            WHEN regexp_matches(address, '(?i)t.?bilisi|batumi|kutaisi|telavi|rustavi') THEN 'GE'
            WHEN
                regexp_matches(
                    address,
                    '(?i)\b3[01]\d{3}\b|atlanta|athens|augusta|savannah|decatur|macon|marietta'
                    || '|emory|kennesaw|statesboro|tifton|university of georgia'
                    || '|georgia (tech|state|inst)'
                )
                THEN 'US'
        END
    WHEN 'lebanon' THEN if(contains(address, 'Dartmouth'), 'US', country)
    WHEN 'republic of china' THEN if(regexp_matches(address, 'Tai[wpcn]'), country, NULL)
    WHEN 'ca' THEN if(regexp_matches(address, '\b(ON|QC|BC|AB|Ontario|Toronto)\b'), 'CA', country)
    WHEN 'de' THEN if(regexp_matches(address, 'DE 19|Delaware|Wilmington|Newark'), country, NULL)
    WHEN 'il' THEN if(regexp_matches(address, 'Israel|Tel.Aviv|Jerusalem|Haifa'), 'IL', country)
    WHEN 'in' THEN if(regexp_matches(address, 'IN 4|Indiana|Purdue|Notre Dame'), country, NULL)
    WHEN 'mi' THEN if(contains(address, 'Milan'), 'IT', country)
    WHEN 'wa' THEN if(regexp_matches(address, 'WA 9\d{4}|Washington|Seattle'), country, NULL)
    ELSE country
END
