-- Eq. 9 of Boyack & Klavans (2020), as an aggregate over cluster sizes.

CREATE OR REPLACE TEMP MACRO compute_granularity(size) AS
sum(size) / nullif(sum(size::HUGEINT * size), 0)
