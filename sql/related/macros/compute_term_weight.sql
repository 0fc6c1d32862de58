-- A term's weight in a paper (Lin & Wilbur 2007), with their λ = 0.022 and μ = 0.013.
-- `paper_length` is clamped to [100, 300]. Below 100, the weights of a paper without an abstract
-- would make it a neighbor of most papers. Above 300, weights would approach zero.

CREATE OR REPLACE TEMP MACRO compute_term_weight(idf, term_count, paper_length) AS
sqrt(idf) / (
    1 + pow(0.013 / 0.022, term_count - 1)
    * exp((0.022 - 0.013) * least(greatest(paper_length, 100), 300))
)
