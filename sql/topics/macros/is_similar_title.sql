-- True if two title keys probably name versions or parts of one work: they are equal, a long
-- one starts the other, or their Jaro similarity is at least 0.95.

CREATE OR REPLACE TEMP MACRO is_similar_title(left_title, right_title) AS
left_title = right_title
OR (
    least(length(left_title), length(right_title)) >= 35
    AND (
        starts_with(left_title, right_title)
        OR starts_with(right_title, left_title)
        OR jaro_similarity(left_title, right_title) >= 0.95
    )
)
