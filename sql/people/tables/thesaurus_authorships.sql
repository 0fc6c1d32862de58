-- The names that a thesaurus row has as its label or as its replacement. A name matches as it is in
-- documents.authors, or with the given name first or last. Initials match a full name only if
-- they abbreviate no other first name, so that a row for "Wang Y" does not join all who bear it.
-- Grain: one row per paper, position and replacement.
-- Columns:
--   replace_by: The replacement; NULL if the name is to be ignored.
--   is_label: Whether the name is to be replaced, rather than being the replacement.

WITH entries AS (
    SELECT to_label_key(label) AS label_key, replace_by, TRUE AS is_label FROM thesaurus
    UNION
    SELECT to_label_key(replace_by) AS label_key, replace_by, FALSE AS is_label FROM thesaurus
),

spellings AS (
    SELECT DISTINCT name, family_name, given_name
    FROM paper_authorships
    WHERE EXISTS (SELECT 1 FROM thesaurus)
),

forms AS (
    SELECT
        name, family_name, given_name,
        unnest([
            to_label_key(name),
            to_label_key(concat_ws(' ', given_name, family_name)),
            to_label_key(concat_ws(' ', family_name, given_name))
        ]) AS label_key
    FROM spellings
),

matched_spellings AS (
    SELECT forms.name, forms.family_name, forms.given_name, replace_by, is_label
    FROM forms
    INNER JOIN entries ON forms.label_key = entries.label_key
    INNER JOIN name_spellings
        ON
            forms.family_name = name_spellings.family_name
            AND forms.given_name IS NOT DISTINCT FROM name_spellings.given_name
    QUALIFY
        first_name IS NULL
        OR min(first_name) OVER (PARTITION BY forms.label_key)
        = max(first_name) OVER (PARTITION BY forms.label_key)
)

SELECT doc_id, position, replace_by, bool_or(is_label) AS is_label
FROM paper_authorships
INNER JOIN matched_spellings
    ON
        paper_authorships.name = matched_spellings.name
        AND paper_authorships.family_name = matched_spellings.family_name
        AND paper_authorships.given_name IS NOT DISTINCT FROM matched_spellings.given_name
GROUP BY doc_id, position, replace_by
