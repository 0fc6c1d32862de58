-- The evidence for each topic that one of a new paper's edges or 50 nearest papers is in.
-- vote_fraction: the topic's part of the nearest papers' votes, each score² / √rank.
-- profile_score: the mean log ratio of a term's frequency in the topic to that in the map. The
--   topic is smoothed with 50 average papers, and the mean is scaled by √(total term weight).
-- completeness: how far the paper's edges are those that it would have if it were loaded. It is 1
--   with five references or an incoming citation, and otherwise rises with the map's use of text.
--   It is halved for a custom model, whose edges are unknown.
-- predictors: the input of the model in topic_probabilities.sql.
-- Input relations: new_terms, nearest_papers, citation_links, edge_features, target_papers.

WITH sizes AS (
    SELECT topic_id, count(*) AS size FROM target_papers
    GROUP BY topic_id
),

votes AS (
    SELECT position, topic_id, sum(ceil(1e10 * score ** 2 / sqrt(text_rank))::BIGINT) AS vote
    FROM nearest_papers
    INNER JOIN target_papers ON nearest_papers.doc_id = target_papers.doc_id
    WHERE text_rank <= 50
    GROUP BY position, topic_id
),

candidates AS MATERIALIZED (
    SELECT
        coalesce(votes.position, edge_features.position) AS position,
        coalesce(votes.topic_id, edge_features.topic_id) AS topic_id,
        coalesce(vote / sum(vote) OVER (PARTITION BY votes.position), 0) AS vote_fraction,
        coalesce(edge_fraction, 0) AS edge_fraction,
        coalesce(quality_gain, 0) AS quality_gain,
        coalesce(is_preferred, FALSE) AS is_preferred
    FROM votes
    FULL OUTER JOIN edge_features
        ON votes.position = edge_features.position AND votes.topic_id = edge_features.topic_id
),

topic_term_counts AS (
    SELECT topic_id, term_id, count(*) / sum(count(*)) OVER (PARTITION BY term_id) AS paper_fraction
    FROM paper_terms
    INNER JOIN target_papers ON paper_terms.doc_id = target_papers.doc_id
    WHERE term_id IN (SELECT new_terms.term_id FROM new_terms)
    GROUP BY topic_id, term_id
),

term_totals AS (
    SELECT position, nullif(sum(weight), 0) / 1000 AS term_weight FROM new_terms
    GROUP BY position
),

term_matches AS (
    SELECT
        candidates.position,
        candidates.topic_id,
        exact_sum(weight / 1000 * ln(1 + paper_fraction * (SELECT sum(size) FROM sizes) / 50))
            AS log_ratio
    FROM candidates
    INNER JOIN new_terms ON candidates.position = new_terms.position
    INNER JOIN topic_term_counts AS counts
        ON candidates.topic_id = counts.topic_id AND new_terms.term_id = counts.term_id
    GROUP BY candidates.position, candidates.topic_id
),

citation_evidence AS (
    SELECT position, least(1, count(*) / 5 + count_if(is_incoming)) AS citation_completeness
    FROM citation_links
    GROUP BY position
),

map_evidence AS (
    SELECT
        (sum((text_weight * 1e9)::BIGINT) / nullif(sum((weight * 1e9)::BIGINT), 0)) ** 2
            AS text_completeness,
        (SELECT if(custom_kind IS NULL, 1, 0.5) FROM map_model) AS model_factor
    FROM map_edges
)

SELECT
    candidates.position,
    candidates.topic_id,
    vote_fraction,
    coalesce(
        (coalesce(log_ratio, 0) / term_weight - ln(1 + size / 50)) * sqrt(least(term_weight, 100)),
        0
    ) AS profile_score,
    model_factor * greatest(citation_completeness, text_completeness, 0) AS completeness,
    [
        ln(vote_fraction + 0.01), profile_score, ln(size), ln(edge_fraction + 0.01),
        is_preferred::INTEGER
    ] AS main_effects,
    main_effects || [completeness * effect FOR effect IN main_effects || [quality_gain]]
        AS predictors
FROM candidates
INNER JOIN sizes ON candidates.topic_id = sizes.topic_id
LEFT JOIN term_totals ON candidates.position = term_totals.position
LEFT JOIN term_matches
    ON candidates.position = term_matches.position AND candidates.topic_id = term_matches.topic_id
LEFT JOIN citation_evidence ON candidates.position = citation_evidence.position
CROSS JOIN map_evidence
