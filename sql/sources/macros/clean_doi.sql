-- The DOI in `raw_value`, percent-decoded, in lower case and without a prefix; NULL if it has none.

CREATE OR REPLACE TEMP MACRO clean_doi(raw_value) AS
nullif(
    rtrim(
        regexp_extract(
            replace(
                lower(
                    CASE
                        WHEN contains(raw_value, '%')
                            THEN coalesce(
                                try(url_decode(replace(raw_value, '%25', '%'))), raw_value
                            )
                        WHEN contains(raw_value, '&')
                            THEN replace(replace(raw_value, '&lt;', '<'), '&gt;', '>')
                        ELSE raw_value
                    END
                ),
                ' ',
                ''
            ),
            '10\.\d{3,9}(\.\d+)*/\S+'
        ),
        '.,;' || chr(160)
    ),
    ''
)
