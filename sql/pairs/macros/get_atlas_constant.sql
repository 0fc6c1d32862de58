-- The constants of atlas, for the study, the topic map and `assign`. An unknown `name` is an error.

CREATE OR REPLACE TEMP MACRO get_atlas_constant(name) AS
struct_extract(
    {
        -- Fractions of the total weight, tuned on three public corpora. Text gets the remainder.
        'direct_fraction': 0.26,
        'coupling_fraction': 0.23,
        'cocitation_fraction': 0.17,
        'agreement_fraction': 0.28,
        -- Neighbors that a paper selects for each of coupling, cocitation and text.
        'neighbor_count': 20,
        -- Maximum text rank of a neighbor that has an agreement signal.
        'agreement_rank': 40,
        -- Maximum number of papers that share one citation.
        'max_group_size': 40,
        'degree_exponent': 0.15,
        -- The map boosts a paper's text weight up to this degree: 40% of the mean, which is 2.
        'min_weighted_degree': 0.8,
        -- Multiplies neighbor_count and agreement_rank for the citation signals in `assign`. Either
        -- endpoint can select a pair of loaded papers, but only a new paper selects its pairs.
        'new_paper_rank_factor': 1.5
    },
    name
)
