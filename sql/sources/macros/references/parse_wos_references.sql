-- The fields of the Web of Science references in the relation `references_table`:
-- "Author, Year, SOURCE, V12, P34, DOI x", where any part may be missing.
-- A bracketed list of DOIs may have truncated or garbled elements, so the most frequent comes
-- first, and then the longest. That ranking is quadratic, so only 50 elements are read.

CREATE OR REPLACE TEMP MACRO parse_wos_references(references_table) AS TABLE (
    WITH sections AS (
        SELECT
            variant_id,
            reference,
            mention_count,
            instr(', ' || reference || ', DOI ', ', DOI ') AS doi_offset,
            left(reference, greatest(doi_offset - 3, 0)) || ', ' AS description,
            [
                clean_doi(item)
                FOR item IN string_split(rtrim(substr(reference, doi_offset), ']'), ', ')[:50]
                IF contains(item, '10.') AND NOT regexp_matches(item, '(?i)10\.\d+/.*http')
            ] AS dois
        FROM query_table(references_table)
        WHERE style = 'wos'
    ),

    heads AS (
        SELECT
            *,
            regexp_extract(description, '^([^,]*, ){0,2}?(1[5-9]|20)\d\d, ') AS dated_head,
            regexp_extract(
                description, '(, (V[A-Z]?\d[^,]*|[Pp][A-Za-z]{0,2}\d[\w-]*|ARTN [^,]*))*, $'
            ) AS tail
        FROM sections
    ),

    fields AS (
        SELECT
            *,
            if(dated_head = '', split_part(description, ', ', 1) || ', ', dated_head) AS head,
            rtrim(if(dated_head = '', head, head[:-7]), ', ') AS author
        FROM heads
    )

    SELECT
        variant_id,
        reference,
        mention_count,
        if(starts_with(author, '[') OR author = '', NULL, ltrim(author, '*')) AS first_author,
        try_cast(dated_head[-6:-3] AS INTEGER) AS year,
        nullif(description[length(head) + 1:-length(tail) - 1], '') AS source,
        nullif(split_part(split_part(tail, ', V', 2), ',', 1), '') AS volume,
        nullif(regexp_extract(tail, ', [Pp][^,]+')[4:], '') AS page,
        CASE
            WHEN len(dois) < 2 THEN dois
            ELSE [
                ranked.doi FOR ranked IN list_reverse_sort([
                    {
                        'copy_count': len([other FOR other IN dois IF other = doi]),
                        'doi_length': length(doi),
                        'doi': doi
                    } FOR doi IN list_distinct(dois)
                ])
            ]
        END AS dois
    FROM fields
)
