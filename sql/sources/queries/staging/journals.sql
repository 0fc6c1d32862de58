-- Clean a batch of ERA journals, restoring leading zeros that a spreadsheet removed (101 to 0101).
-- Input relations: batch.

WITH parsed_rows AS (
    SELECT
        *,
        [
            {
                'code': coalesce(
                    CASE
                        WHEN clean_integer(code) < 100 THEN format('{:02d}', clean_integer(code))
                        ELSE format('{:04d}', clean_integer(code))
                    END,
                    upper(trim(code))
                ),
                'name': clean_text(code_names[code_index])
            }
            FOR code, code_index IN codes IF clean_text(code) IS NOT NULL
        ] AS fields
    FROM batch
)

SELECT
    source_id,
    line,
    coalesce(to_paper_key(era_id), to_alias_key('journal', title)) AS era_id,
    clean_text(title) AS title,
    [field.code FOR field IN fields] AS codes,
    [field.name FOR field IN fields] AS code_names,
    list_sort(list_distinct([clean_issn(issn) FOR issn IN issns])) AS issns,
    NULL::VARCHAR AS id_space,
    CASE
        WHEN coalesce(len(fields), 0) = 0 THEN 'no field code'
        WHEN clean_text(title) IS NULL THEN 'no title'
    END AS skip_reason,
    NULL::VARCHAR AS warning,
    format(
        '"{}" is not a Fields of Research code',
        [
            field.code[:60] FOR field IN fields
            IF NOT regexp_full_match(field.code, 'MD|\d\d|\d{4}')
        ][1]
    ) AS error_message
FROM parsed_rows
