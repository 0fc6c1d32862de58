-- The factor that scales each atlas signal to its fraction of the total weight. Text gets the
-- remainder, which includes the weight that sparse signals do not use.
-- Input relations: `signals`, from collect_atlas_signals; `papers` (doc_id).

CREATE OR REPLACE TEMP MACRO compute_atlas_factors(signals, papers) AS TABLE (
    WITH corpus_size AS (
        SELECT count(*) AS paper_count FROM query_table(papers)
    ),

    weights AS (
        SELECT
            compute_signal_weight(direct, get_atlas_constant('direct_fraction'), paper_count)
                AS direct_weight,
            compute_signal_weight(coupling, get_atlas_constant('coupling_fraction'), paper_count)
                AS coupling_weight,
            compute_signal_weight(
                cocitation, get_atlas_constant('cocitation_fraction'), paper_count
            ) AS cocitation_weight,
            compute_signal_weight(agreement, get_atlas_constant('agreement_fraction'), paper_count)
                AS agreement_weight,
            paper_count - direct_weight - coupling_weight - cocitation_weight - agreement_weight
                AS text_weight,
            exact_sum(direct) AS direct_sum,
            exact_sum(coupling) AS coupling_sum,
            exact_sum(cocitation) AS cocitation_sum,
            exact_sum(agreement) AS agreement_sum,
            exact_sum(text) AS text_sum
        FROM query_table(signals)
        CROSS JOIN corpus_size
        GROUP BY paper_count
    )

    SELECT
        coalesce(direct_weight / nullif(direct_sum, 0), 0) AS direct,
        coalesce(coupling_weight / nullif(coupling_sum, 0), 0) AS coupling,
        coalesce(cocitation_weight / nullif(cocitation_sum, 0), 0) AS cocitation,
        coalesce(text_weight / nullif(text_sum, 0), 0) AS text,
        coalesce(agreement_weight / nullif(agreement_sum, 0), 0) AS agreement
    FROM weights
)
