-- Fictional journals: five per area, and five multidisciplinary journals with area -1.
-- Grain: one row per journal. Each ISSN has a valid check digit.
-- Input relations: planted_topics, disciplines.

WITH areas AS (
    SELECT DISTINCT
        topics.area,
        disciplines.code,
        disciplines.second_code,
        CASE
            WHEN topics.area = disciplines.discipline THEN disciplines.name
            ELSE capitalize_text(generate_word(topics.area)) || ' ' || disciplines.name
        END AS name
    FROM planted_topics AS topics
    INNER JOIN disciplines ON topics.discipline = disciplines.discipline
    UNION ALL
    SELECT -1 AS area, 'MD' AS code, NULL AS second_code, 'General Science' AS name
),

journal_issns AS (
    SELECT
        areas.*,
        indices.index_in_area,
        (9900005 + 5 * areas.area + indices.index_in_area)::VARCHAR AS digits,
        list_sum(list_transform(range(7), LAMBDA i: digits[i + 1]::INTEGER * (8 - i))) AS checksum
    FROM areas
    CROSS JOIN range(5) AS indices (index_in_area)
)

SELECT
    area,
    index_in_area,
    format(
        [
            'Meridian {}', 'Halcyon Letters in {}', 'Northgate Journal of {}',
            '{} Gazette', 'Lantern Reports in {}'
        ][index_in_area + 1],
        name
    ) AS journal,
    concat(left(digits, 4), '-', right(digits, 3), '0X987654321'[(1 + checksum % 11)::INTEGER])
        AS issn,
    code,
    CASE WHEN index_in_area = 3 THEN second_code END AS second_code
FROM journal_issns
