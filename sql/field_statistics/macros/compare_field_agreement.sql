-- field_agreement with each method compared to the journal-level fields on the same link type.
-- A comparison is reliable from 30 pairs.

CREATE OR REPLACE TEMP MACRO compare_field_agreement() AS TABLE (
    SELECT
        link, method, pair_count, shared_fraction, chance_fraction, lift, kappa,
        max(kappa) FILTER (WHERE method = 'journal') OVER (PARTITION BY link) AS journal_kappa,
        pair_count >= 30 AS is_reliable,
        shared_fraction / nullif(
            max(shared_fraction) FILTER (WHERE method = 'journal') OVER (PARTITION BY link), 0
        ) AS journal_ratio
    FROM field_agreement
)
