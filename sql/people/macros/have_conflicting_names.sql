-- Whether two rows or structs have a given name that both state, and state differently.

CREATE OR REPLACE TEMP MACRO have_conflicting_names(one, other) AS
(
    one.first_name != other.first_name OR one.second_initial != other.second_initial
    OR one.second_name != other.second_name
) IS TRUE
