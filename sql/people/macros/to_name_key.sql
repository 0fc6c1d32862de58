-- The letters and digits of `name`, in lower case and without accents.

CREATE OR REPLACE TEMP MACRO to_name_key(name) AS
regexp_replace(fold_name(name), '[^\pL\pN]+', '', 'g')
