-- The weighted sum of the atlas `signals`, using the single row of `factors` (from
-- compute_atlas_factors). Agreement is the product of coupling and text, so it counts half as
-- citation_weight and half as text_weight.

CREATE OR REPLACE TEMP MACRO mix_atlas_signals(signals, factors) AS TABLE (
    SELECT
        pair.source,
        pair.target,
        factor.direct * pair.direct + factor.coupling * pair.coupling
        + factor.cocitation * pair.cocitation
        + factor.agreement * pair.agreement / 2 AS citation_weight,
        factor.text * pair.text + factor.agreement * pair.agreement / 2 AS text_weight
    FROM query_table(signals) AS pair
    CROSS JOIN query_table(factors) AS factor
)
