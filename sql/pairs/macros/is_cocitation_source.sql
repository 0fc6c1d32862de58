-- Whether atlas counts a paper's references as cocited. Long reviews are excluded, because the
-- study uses their reference lists as independent evidence.

CREATE OR REPLACE TEMP MACRO is_cocitation_source(reference_count) AS
reference_count < getvariable('review_references')
