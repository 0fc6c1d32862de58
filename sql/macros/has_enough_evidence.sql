-- Whether a metric has enough reviews, grants or other groups to enter an average or a comparison.

CREATE OR REPLACE TEMP MACRO has_enough_evidence(group_count) AS group_count >= 30
