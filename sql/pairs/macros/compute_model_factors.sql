-- The factors by which each of `models` multiplies the two components of `pairs` (Eq. 4, 5). Text
-- is scaled by k = Σ citation / Σ text over the model's pairs, so that α is exactly the citation
-- fraction of the total weight. A model with only one component leaves it unscaled.

CREATE OR REPLACE TEMP MACRO compute_model_factors(pairs, models) AS TABLE (
    WITH pair_groups AS (
        SELECT
            is_direct, is_extended, text_rank, is_imputed,
            count(*) AS pair_count,
            exact_sum(citation_weight) AS citation_total,
            exact_sum(text_weight) AS text_total
        FROM query_table(pairs)
        GROUP BY is_direct, is_extended, text_rank, is_imputed
    ),

    scopes AS (
        SELECT
            model, weighting, citation_share, top_k,
            citation_source != 'none' AS uses_direct,
            citation_source = 'extended' AS uses_extended
        FROM query_table(models)
    ),

    totals AS (
        SELECT
            scopes.model, scopes.weighting, scopes.citation_share, scopes.top_k,
            scopes.uses_direct, scopes.uses_extended,
            coalesce(sum(pair_groups.pair_count), 0)::BIGINT AS pair_count,
            coalesce(sum(pair_groups.citation_total::DECIMAL(38, 12)), 0)::DOUBLE AS citation_total,
            coalesce(sum(pair_groups.text_total::DECIMAL(38, 12)), 0)::DOUBLE AS text_total,
            coalesce(
                sum(pair_groups.text_total::DECIMAL(38, 12)) FILTER (WHERE pair_groups.is_imputed),
                0
            )::DOUBLE AS imputed_total,
            scopes.citation_share NOT IN (0, 1) AS is_hybrid
        FROM scopes
        LEFT JOIN pair_groups
            ON
                (pair_groups.is_direct AND scopes.uses_direct)
                OR (pair_groups.is_extended AND scopes.uses_extended)
                OR scopes.top_k >= pair_groups.text_rank
        GROUP BY ALL
    )

    SELECT
        model, weighting, uses_direct, uses_extended, top_k, pair_count, citation_total, text_total,
        CASE WHEN is_hybrid THEN citation_total / nullif(text_total, 0) END AS text_scale,
        citation_share AS citation_factor,
        (1 - citation_share) * coalesce(nullif(text_scale, 0), 1) AS text_factor,
        citation_factor / (citation_factor + text_factor) AS equation_alpha,
        CASE
            WHEN citation_share < 1 THEN imputed_total / nullif(text_total, 0)
        END AS imputed_fraction
    FROM totals
)
