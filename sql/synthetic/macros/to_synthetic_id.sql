-- The id of the work with index `work_index`. Papers and external works share one shuffled range.
-- Parameters: seed, paper_count.

CREATE OR REPLACE TEMP MACRO to_synthetic_id(work_index) AS
1 + permute_integer(
    work_index, getvariable('seed'), ceil(log2(8 * getvariable('paper_count')))::integer
)
