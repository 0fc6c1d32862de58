-- The fields in use: Jeangirard's 17 or, for ERA 2023 and for field_choice = 'share', those that
-- pass his thresholds on these papers. A division needs over 3% of the papers. A group within a
-- split division needs over 2%; the remainder of that division is an "Other" field.
-- Grain: one row per field.
-- Public: Fields of Research
-- Columns:
--   code: The code of the field; for an "Other" field, that of its division.
--   is_other: Whether the field is the remainder of a split division.

WITH published_fields (code, field) AS (
    VALUES
        ('MD', 'Multidisciplinary'),
        ('02', 'Physical Sciences'),
        ('03', 'Chemical Sciences'),
        ('06', 'Other Biological Sciences'),
        ('0601', 'Biochemistry and Cell Biology'),
        ('0605', 'Microbiology'),
        ('07', 'Agricultural and Veterinary Sciences'),
        ('09', 'Engineering'),
        ('11', 'Other Medical and Health Sciences'),
        ('1102', 'Cardiorespiratory Medicine and Haematology'),
        ('1103', 'Clinical Sciences'),
        ('1109', 'Neurosciences'),
        ('1112', 'Oncology and Carcinogenesis'),
        ('1114', 'Paediatrics and Reproductive Medicine'),
        ('1115', 'Pharmacology and Pharmaceutical Sciences'),
        ('1117', 'Public Health and Health Services'),
        ('17', 'Psychology and Cognitive Sciences')
),

selection_mode AS (
    SELECT min(edition) = 2018 AND getvariable('field_choice') = 'paper' AS is_published
    FROM field_journal_list
    HAVING count(*) > 0
),

frequent_fields AS (
    SELECT
        code,
        CASE
            WHEN code = 'MD' THEN 'Multidisciplinary'
            WHEN is_split_division(code) THEN 'Other ' || lower(name)
            ELSE name
        END AS field
    FROM field_code_shares
    WHERE
        (len(code) = 2 AND peak_fraction > 0.03)
        -- A group that ends in 99 is itself "Other".
        OR (
            is_split_division(code[:2])
            AND len(code) = 4
            AND code[3:] <> '99'
            AND peak_fraction > 0.02
        )
),

selected_fields AS (
    SELECT code, field FROM published_fields
    WHERE (SELECT is_published FROM selection_mode)
    UNION ALL
    SELECT code, field FROM frequent_fields
    WHERE NOT (SELECT is_published FROM selection_mode)
)

SELECT code, field, is_split_division(code) AS is_other
FROM selected_fields
ORDER BY code
