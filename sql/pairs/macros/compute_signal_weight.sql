-- Aggregate: the total weight of `signal` in atlas, where all signals sum to `paper_count`. It is
-- `fraction` of that sum, reduced in proportion if the signal has fewer pairs than `paper_count`.

CREATE OR REPLACE TEMP MACRO compute_signal_weight(signal, fraction, paper_count) AS
fraction * least(paper_count, count_if(signal > 0))
