-- The number of merges in this round.
-- Inputs: pending_merges.

SELECT count(*) AS merge_count
FROM pending_merges
