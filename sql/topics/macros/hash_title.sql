-- A hash of the letters and digits of `title`, or of `abstract` if there is no title. It is stored,
-- so a change needs a migration.

CREATE OR REPLACE TEMP MACRO hash_title(title, abstract) AS
hash_text(
    regexp_replace(lower(coalesce(title, abstract)), '</?[a-z]+>|[^\pL\pN]', '', 'g')
)
