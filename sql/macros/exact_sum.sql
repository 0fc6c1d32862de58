-- A sum that does not depend on row order, unlike a parallel sum of floats. Each term is rounded
-- to 1e-12 and must be under 9e6.

CREATE OR REPLACE TEMP MACRO exact_sum(amount) AS sum((amount * 1e12)::BIGINT) / 1e12
