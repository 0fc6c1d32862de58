-- `raw_value` as plain text: without entities, tags and repeated white space.
-- A one-element list evaluates an expression once; a macro would repeat it at every use.

CREATE OR REPLACE TEMP MACRO remove_markup(raw_value) AS
[
    trim(regexp_replace(remove_tags(decoded), '[\s\x{a0}]{2,}|[\t\n\r\x{a0}]', ' ', 'g'))
    FOR decoded IN [decode_entities(raw_value)]
][1]
