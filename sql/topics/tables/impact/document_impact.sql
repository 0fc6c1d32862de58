-- The citation impact of each paper, against papers of the same year and type in this corpus.
-- Grain: one row per paper with a topic, a known citation count and a reference set. Papers of the
-- last year have none.
-- Public: Papers
-- Columns:
--   normalized_citation_score: Its citations over the mean of its reference set; 1 is average.
--   top10_fraction: 1 if it is in the most cited 10% of that set and 0 if not; a fraction if it is
--     tied at the threshold.
--   reference_topic_id: The reference set's topic: the paper's own, or its lowest ancestor with 20
--     papers of that year and type. NULL if the set is the whole corpus.
--   corpus_citation_score: As normalized_citation_score, against the whole corpus.
--   corpus_top10_fraction: As top10_fraction, against the whole corpus.
--   times_cited: The larger of the source's citation count and the number of loaded citations.

WITH usable_sets AS (
    SELECT DISTINCT topic_id, year, type_group FROM citation_scores
),

reference_sets AS (
    SELECT leaf_id, year, type_group, arg_min(usable_sets.topic_id, level) AS topic_id
    FROM usable_sets
    INNER JOIN topic_lineage ON usable_sets.topic_id = topic_lineage.topic_id
    GROUP BY leaf_id, year, type_group
),

papers AS (
    SELECT doc_id, papers.year, papers.type_group, times_cited, reference_sets.topic_id
    FROM impact_papers AS papers
    LEFT JOIN reference_sets
        ON
            papers.topic_id = reference_sets.leaf_id
            AND papers.year = reference_sets.year
            AND papers.type_group = reference_sets.type_group
)

SELECT
    papers.doc_id,
    in_topic.citation_score AS normalized_citation_score,
    in_topic.top10_fraction,
    papers.topic_id AS reference_topic_id,
    in_corpus.citation_score AS corpus_citation_score,
    in_corpus.top10_fraction AS corpus_top10_fraction,
    papers.times_cited
FROM papers
INNER JOIN citation_scores AS in_topic
    ON
        papers.topic_id IS NOT DISTINCT FROM in_topic.topic_id
        AND papers.year = in_topic.year
        AND papers.type_group = in_topic.type_group
        AND papers.times_cited = in_topic.times_cited
INNER JOIN citation_scores AS in_corpus
    ON
        in_corpus.topic_id IS NULL
        AND papers.year = in_corpus.year
        AND papers.type_group = in_corpus.type_group
        AND papers.times_cited = in_corpus.times_cited
ORDER BY papers.doc_id
