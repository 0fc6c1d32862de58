-- The journals and their Fields of Research, in the columns of the ERA 2018 journal list.
-- Grain: one row per journal.
-- Input relations: journals.
-- noqa: disable=RF05,RF06

WITH field_names (code, name) AS (
    VALUES
        ('MD', 'Multidisciplinary'),
        ('0205', 'Optical Physics'),
        ('0206', 'Quantum Physics'),
        ('03', 'Chemical Sciences'),
        ('0304', 'Medicinal and Biomolecular Chemistry'),
        ('0502', 'Environmental Science and Management'),
        ('0601', 'Biochemistry and Cell Biology'),
        ('0602', 'Ecology'),
        ('0604', 'Genetics'),
        ('0605', 'Microbiology'),
        ('0607', 'Plant Biology'),
        ('0703', 'Crop and Pasture Production'),
        ('0906', 'Electrical and Electronic Engineering'),
        ('0912', 'Materials Engineering'),
        ('0913', 'Mechanical Engineering'),
        ('1102', 'Cardiorespiratory Medicine and Haematology'),
        ('1103', 'Clinical Sciences'),
        ('1108', 'Medical Microbiology'),
        ('1109', 'Neurosciences'),
        ('1110', 'Nursing'),
        ('1111', 'Nutrition and Dietetics'),
        ('1112', 'Oncology and Carcinogenesis'),
        ('1114', 'Paediatrics and Reproductive Medicine'),
        ('1115', 'Pharmacology and Pharmaceutical Sciences'),
        ('1117', 'Public Health and Health Services'),
        ('17', 'Psychology and Cognitive Sciences'),
        ('1701', 'Psychology'),
        ('1702', 'Cognitive Sciences')
)

SELECT
    (row_number() OVER (ORDER BY journals.issn))::VARCHAR AS "ERA Journal Id",
    journals.journal AS "Title",
    NULL::VARCHAR AS "Foreign Title",
    journals.code AS "FoR 1",
    first_field.name AS "FoR 1 Name",
    journals.second_code AS "FoR 2",
    second_field.name AS "FoR 2 Name",
    NULL::VARCHAR AS "FoR 3",
    NULL::VARCHAR AS "FoR 3 Name",
    journals.issn AS "ISSN 1",
    NULL::VARCHAR AS "ISSN 2",
    NULL::VARCHAR AS "ISSN 3",
    NULL::VARCHAR AS "ISSN 4",
    NULL::VARCHAR AS "ISSN 5",
    NULL::VARCHAR AS "ISSN 6",
    NULL::VARCHAR AS "ISSN 7"
FROM journals
INNER JOIN field_names AS first_field ON journals.code = first_field.code
LEFT JOIN field_names AS second_field ON journals.second_code = second_field.code
ORDER BY journals.issn
