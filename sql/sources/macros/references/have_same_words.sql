-- Whether two results of to_name_words agree in each position that both have. A word may be
-- truncated, or contracted as "natl" is.

CREATE OR REPLACE TEMP MACRO have_same_words(first_words, second_words) AS
list_bool_and([
    is_abbreviation(first_words[i], second_words[i])
    OR is_abbreviation(second_words[i], first_words[i])
    FOR i IN [1, 2, 3, 4, 5]
])
