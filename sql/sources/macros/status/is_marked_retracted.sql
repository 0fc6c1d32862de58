-- Whether a paper's types or lower-case title mark it as retracted. Publishers prefix the title
-- with "RETRACTED:", and Web of Science appends "(Retracted article. See ...)".

CREATE OR REPLACE TEMP MACRO is_marked_retracted(type_names, title) AS
contains(type_names, ';retracted') OR coalesce(
    NOT contains(type_names, ';retraction')
    AND regexp_matches(title, '^\W*retracted( article| chapter)? ?[:\]]|\(retracted article\b'),
    FALSE
)
