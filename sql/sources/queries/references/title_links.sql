-- References that contain the title of a loaded paper.
-- Grain: one row per variant that matches.
-- A title may have commas, so each run of comma-separated parts is tried. A run that ends the text
-- must also start it: otherwise it is the book or the proceedings that contains the work.

WITH papers AS (
    SELECT work_id, doi, title_key, year, surname_key, source_letter, volume_key, page_key
    FROM work_variants
    WHERE reference IS NULL AND length(title_key) >= 15
),

split_bodies AS (
    SELECT variant_id, string_split(body, ', ')[:8] AS parts
    FROM work_variants
    WHERE body IS NOT NULL AND authority < 2
),

possible_titles AS (
    SELECT variant_id, title_key FROM work_variants
    WHERE reference IS NOT NULL AND authority < 2
    UNION ALL
    SELECT
        variant_id,
        to_match_key(unnest(flatten([
            [
                array_to_string(parts[first_part:last_part], '')
                FOR last_part IN range(first_part, len(parts) + (first_part = 1)::INTEGER)
            ] FOR first_part IN range(1, greatest(len(parts), 2))
        ]))) AS title_key
    FROM split_bodies
),

matches AS (
    SELECT
        variants.variant_id,
        variants.work_id,
        papers.work_id AS linked_id,
        coalesce(variants.surname_key = papers.surname_key, FALSE) AS has_same_author,
        abs(variants.year - papers.year) AS year_difference
    FROM possible_titles
    INNER JOIN papers ON possible_titles.title_key = papers.title_key
    INNER JOIN work_variants AS variants ON possible_titles.variant_id = variants.variant_id
    WHERE
        coalesce(year_difference <= 1, has_same_author OR length(papers.title_key) >= 40)
        AND (
            has_same_author OR variants.volume_key = papers.volume_key
            OR variants.page_key = papers.page_key
            OR length(papers.title_key) >= if(variants.surname_key IS NULL, 20, 30)
        )
        AND (
            variants.page_key != papers.page_key
            AND (
                variants.volume_key != papers.volume_key OR year_difference > 0
                OR variants.source_letter != papers.source_letter AND variants.page_key != '1'
            )
        ) IS NOT TRUE
        AND (variants.doi != papers.doi AND NOT is_preprint_doi(variants.doi)) IS NOT TRUE
    QUALIFY
        rank() OVER (
            PARTITION BY variants.variant_id ORDER BY has_same_author DESC, year_difference ASC
        ) = 1
)

SELECT work_id, min(linked_id) AS linked_id, 'title' AS rule
FROM matches
GROUP BY variant_id, work_id
HAVING min(linked_id) = max(linked_id)
