-- The fields of the Scopus references in the relation `references_table`. The styles are
--   "Doe, J., Title (2005) Source, 15 (3), pp. 1-9. , note" (to 2022),
--   "Doe J., Et al., Title, Source, 15, 3, pp. 1-9, (2005)" and
--   "Doe, Jane, Title, Source, 15, 3, (2005)".
-- Any part may be missing. Commas also occur within titles and sources, so `title` is a best guess,
-- and where it is uncertain `body` has all the text between the authors and the volume.
-- The patterns extract no groups, which lets RE2 use its fast matcher.

CREATE OR REPLACE TEMP MACRO parse_scopus_references(references_table) AS TABLE (
    WITH years AS (
        SELECT
            variant_id,
            reference,
            mention_count,
            coalesce(
                nullif(regexp_extract(reference, '\((1[5-9]|20)\d\d\)$'), ''),
                regexp_extract(reference, '\((1[5-9]|20)\d\d\)')
            ) AS year_text,
            year_text != '' AND NOT ends_with(reference, year_text) AS is_old_style,
            -- One author pattern applies to the whole list: "Explainable AI, " after authors with
            -- full stops is a title.
            regexp_extract(
                reference || ', ',
                '^((([^,: ]+ ){0,3}[^,: ]+,? '
                || '(\p{Lu}\p{Ll}?\.[- ]*|\p{Lu}-){0,4}\p{Lu}\.(,? Jr\.)?, )+'
                || '|(([^,: ]+ ){1,3}(\p{Lu}\.?[- ]?){1,3}, )+'
                || '|((\p{Ll}+ ){0,2}(\p{Lu}[^,: ]* ){0,1}\p{Lu}[^,: ]*, '
                || '(\p{Lu}[^,: ]* ){0,2}\p{Lu}[^,: ]*, )'
                || '|undefined, )([Ee]t al\.?, )?'
            ) AS named_authors
        FROM query_table(references_table)
        WHERE style = 'scopus'
    ),

    -- The old style also has lists of surnames without initials.
    author_lists AS (
        SELECT
            *,
            CASE
                WHEN is_old_style AND NOT contains(named_authors, '.')
                    THEN named_authors || regexp_extract(
                        substr(reference, length(named_authors) + 1), '^(\p{Lu}\pL+, )*'
                    )
                ELSE named_authors
            END AS authors,
            substr(reference, length(authors) + 1) AS remainder
        FROM years
    ),

    sections AS (
        SELECT
            *,
            if(is_old_style, trim(split_part(remainder, year_text, 1), ', '), '') AS old_title,
            CASE
                WHEN is_old_style
                    THEN split_part(
                        split_part(ltrim(split_part(remainder, year_text, 2)), '. , ', 1), ', , ', 1
                    )
                ELSE left(remainder, length(remainder) - length(year_text))
            END AS unstripped
        FROM author_lists
    ),

    tails AS (
        SELECT
            *,
            ', ' || rtrim(unstripped, '., ') AS publication,
            regexp_extract(
                publication,
                '(, (pp?\. [^,]*|art\. no\. [^,]*|[A-Za-z]{0,2}\d[\w-]*( [A-Z]+)?( \([^()]*\))?'
                || '|(?i:suppl|part|pt)\b[^,]{0,8}))*$'
            ) AS tail,
            publication[3:length(publication) - length(tail)] AS names,
            if(regexp_matches(tail, '^, (p|art)'), '', split_part(tail, ', ', 2)) AS volume,
            regexp_extract(tail, ' pp?\. [^,-]+') AS page,
            split_part(names, ', ', -1) AS last_name
        FROM sections
    ),

    fields AS (
        SELECT
            *,
            CASE
                WHEN old_title != '' THEN old_title
                WHEN NOT is_old_style AND last_name != names
                    THEN left(names, length(names) - length(last_name) - 2)
                WHEN (volume = '' OR length(volume) = 1 AND page = '') AND NOT is_venue_name(names)
                    THEN names
                ELSE ''
            END AS title
        FROM tails
    )

    SELECT
        variant_id,
        reference,
        mention_count,
        CASE
            WHEN authors IN ('', 'undefined, ') THEN NULL
            WHEN regexp_matches(split_part(authors, ', ', 1), '\.| \p{Lu}{1,3}$')
                THEN split_part(authors, ', ', 1)
            ELSE rtrim(regexp_extract(authors, '^[^,]*, [^,]*'), ', ')
        END AS first_author,
        try_cast(year_text[2:5] AS INTEGER) AS year,
        nullif(title, '') AS title,
        nullif(if(title = names, '', if(is_old_style, names, last_name)), '') AS source,
        nullif(volume, '') AS volume,
        nullif(split_part(page, '. ', 2), '') AS page,
        CASE
            WHEN old_title != '' THEN if(contains(old_title, ', '), old_title, NULL)
            WHEN title = '' OR contains(title, ', ') OR volume = '' AND title != names THEN names
        END AS body,
        CASE
            WHEN contains(reference, '10.') AND regexp_matches(reference, '10\.\d{4,}/')
                THEN [clean_doi(regexp_extract(reference, '10\.\d{4,}/\S+'))]
        END AS dois
    FROM fields
)
