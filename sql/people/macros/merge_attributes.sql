-- An aggregate: for each field of `attributes`, the value that is not NULL and has the lowest
-- `priority`.

CREATE OR REPLACE TEMP MACRO merge_attributes(attributes, priority) AS
{
    'orcid': arg_min(attributes.orcid, priority),
    'vendor_id': arg_min(attributes.vendor_id, priority),
    'first_name': arg_min(attributes.first_name, priority),
    'second_initial': arg_min(attributes.second_initial, priority),
    'second_name': arg_min(attributes.second_name, priority)
}
