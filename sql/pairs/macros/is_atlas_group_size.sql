-- Whether atlas uses a citation that `paper_count` papers share. The maximum keeps the number of
-- pairs linear in the number of citations, and a larger group is weak evidence of relatedness.

CREATE OR REPLACE TEMP MACRO is_atlas_group_size(paper_count) AS
paper_count BETWEEN 2 AND get_atlas_constant('max_group_size')
