-- The phrases that best describe each topic. The score is coverage × precision^0.25 × prior, where
-- coverage is the fraction of the topic's papers that have the phrase, and precision is the
-- fraction of the map's papers with the phrase that are in the topic. A paper counts 1 if the
-- phrase is in its title and 1/2 otherwise.
-- Grain: one row per topic and phrase, at most 30 per topic.
-- Columns:
--   paper_count: Number of the topic's sampled papers with the phrase in the title or a keyword.
--   is_informative: True if the phrase is specific, occurs in two of the topic's papers (a single
--     word: in their titles or keywords), and is at least twice as frequent in the topic as outside
--     it. Other phrases rank last.
--   coverage: Estimated fraction of the topic's papers with the phrase in any field.
--   score: Suitability of the phrase as the first of a label; higher is better.
--   detail_score: Suitability as a further phrase, which distinguishes the topic from similar ones.
--     It gives more weight to precision and to multi-word phrases.

WITH totals AS (
    SELECT sum(size) AS map_size
    FROM topic_tree
    WHERE level = 1
),

counts AS (
    SELECT
        topic_lineage.topic_id,
        phrase,
        sum(sample_count) AS sample_count,
        sum(paper_count)::BIGINT AS paper_count,
        sum(title_count)::DOUBLE AS title_count,
        sum(text_count)::DOUBLE AS text_count
    FROM phrase_counts
    INNER JOIN topic_lineage ON phrase_counts.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id, phrase
    HAVING sum(paper_count) > 0
),

scored AS (
    SELECT
        counts.topic_id,
        counts.phrase,
        paper_count,
        (counts.title_count + counts.text_count) / 2 AS weighted_count,
        is_specific AND CASE WHEN is_compound THEN sample_count ELSE paper_count END >= 2
        AND counts.text_count * ((SELECT map_size FROM totals) - size)
        >= 2 * size * (label_phrases.text_count - counts.text_count) AS is_informative,
        prior_factor,
        counts.text_count / size AS coverage,
        2 * weighted_count / (label_phrases.title_count + label_phrases.text_count)
            AS topic_precision,
        weighted_count / size * pow(topic_precision, 0.25) * prior_factor AS score,
        score * pow(topic_precision, 0.15) * CASE WHEN is_compound THEN 1.2 ELSE 1 END
            AS detail_score
    FROM counts
    INNER JOIN label_phrases ON counts.phrase = label_phrases.phrase
    INNER JOIN topic_tree ON counts.topic_id = topic_tree.topic_id
),

shortlist AS MATERIALIZED (
    SELECT *
    FROM scored
    QUALIFY
        row_number() OVER (
            PARTITION BY topic_id ORDER BY is_informative DESC, score DESC, phrase ASC
        ) <= 60
),

-- "Black" and "hole" are fragments if most papers that contain them contain "black hole".
complete_phrases AS (
    SELECT shortlist.*
    FROM shortlist
    ANTI JOIN shortlist AS longer
        ON
            shortlist.topic_id = longer.topic_id
            AND 0.6 * shortlist.weighted_count <= longer.weighted_count
            AND length(shortlist.phrase) < length(longer.phrase)
            AND 0.6 * shortlist.prior_factor <= longer.prior_factor
            AND shortlist.is_informative <= longer.is_informative
            AND contains_phrase(longer.phrase, shortlist.phrase)
)

SELECT
    topic_id,
    row_number() OVER (PARTITION BY topic_id ORDER BY is_informative DESC, score DESC, phrase ASC)
        AS position,
    phrase,
    paper_count,
    is_informative,
    coverage,
    score,
    detail_score
FROM complete_phrases
QUALIFY position <= 30
