-- The probability that each new paper with a candidate topic is on a subject of the corpus. It is 1
-- if a target paper cites it, or if a tenth of its references are target papers or cited by one.
-- Otherwise it is a logistic model of the text, which benchmarks/assignment_fit.py fits.
-- Input relations: relevance_features, topic_probabilities, citation_links, target_papers.

WITH known_works AS (
    SELECT doc_id FROM target_papers
    UNION
    SELECT cited AS doc_id
    FROM citations
    WHERE
        cited IN (SELECT doc_id FROM citation_links)
        AND citing IN (SELECT doc_id FROM target_papers)
),

linked_papers AS (
    SELECT position
    FROM citation_links
    LEFT JOIN known_works ON citation_links.doc_id = known_works.doc_id
    GROUP BY position, is_incoming
    HAVING count(known_works.doc_id) >= if(is_incoming, 1, count(*) / 10)
),

log_odds AS (
    SELECT position, list_dot_product(predictors, [6.13, 3.85, 3.89, -1.29, -0.16, 3.6]) AS log_odds
    FROM relevance_features
)

SELECT
    papers.position,
    CASE
        WHEN papers.position IN (SELECT position FROM linked_papers) THEN 1
        ELSE coalesce(1 / (1 + exp(-log_odds.log_odds)), 1)
    END AS probability
FROM topic_probabilities AS papers
LEFT JOIN log_odds ON papers.position = log_odds.position
WHERE papers.topic_rank = 1
