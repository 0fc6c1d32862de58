-- The reason that the warehouse has no field models; NULL if it has them.

SELECT reason FROM field_readiness
