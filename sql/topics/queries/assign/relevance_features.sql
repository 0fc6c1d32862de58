-- The evidence that each new paper with text is on a subject of the corpus.
-- coverage: the fraction of its terms, weighted by count × idf, that an average one of its 20
--   nearest papers has.
-- shared_term_count: the number of its terms that such a paper has.
-- excess_idf: the mean idf of its words, less that of the corpus's words.
-- agreement: the largest topic's part of its nearest papers' votes.
-- predictors: the input of the model in relevance.sql.
-- Input relations: new_terms, nearest_papers, topic_features.

WITH closest_papers AS (
    SELECT position, doc_id FROM nearest_papers
    WHERE text_rank <= 20
),

covered_weights AS (
    SELECT
        closest_papers.position,
        count(DISTINCT closest_papers.doc_id) AS paper_count,
        exact_sum(new_terms.term_count * new_terms.idf) / paper_count AS weight,
        count(*) / paper_count AS term_count
    FROM closest_papers
    INNER JOIN paper_terms ON closest_papers.doc_id = paper_terms.doc_id
    INNER JOIN new_terms
        ON closest_papers.position = new_terms.position AND paper_terms.term_id = new_terms.term_id
    GROUP BY closest_papers.position
),

texts AS (
    SELECT
        position,
        count(*) AS distinct_term_count,
        sum(term_count) AS word_count,
        exact_sum(term_count * idf) AS weight
    FROM new_terms
    GROUP BY position
),

agreements AS (
    SELECT position, max(vote_fraction) AS agreement FROM topic_features
    GROUP BY position
),

corpus AS (
    SELECT sum(paper_count * (1000 * idf)::BIGINT) / sum(paper_count) / 1000 AS mean_idf
    FROM vocabulary
)

SELECT
    texts.position,
    covered_weights.weight / texts.weight AS coverage,
    texts.weight / texts.word_count - corpus.mean_idf AS excess_idf,
    covered_weights.term_count AS shared_term_count,
    [
        1,
        ln(coverage + 0.01),
        ln(shared_term_count),
        ln(least(texts.distinct_term_count, 300)),
        excess_idf * sqrt(least(texts.distinct_term_count, 100)),
        agreements.agreement
    ] AS predictors
FROM texts
INNER JOIN covered_weights ON texts.position = covered_weights.position
INNER JOIN agreements ON texts.position = agreements.position
CROSS JOIN corpus
