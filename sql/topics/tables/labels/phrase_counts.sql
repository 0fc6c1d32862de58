-- How many papers of each level-1 topic have each candidate phrase. A candidate occurs in two of
-- the map's papers, and in a title or keyword.
-- Grain: one row per level-1 topic and phrase.
-- Columns:
--   sample_count: Number of the topic's sampled papers with the phrase in any field.
--   paper_count: Number of those with the phrase in the title or a keyword.
--   boundary_weight: sample_count with each title counted eight times. Titles consist of noun
--     phrases, so they are the better evidence of where a phrase starts and ends.
--   start_weight: The part of boundary_weight in which the phrase starts a segment.
--   end_weight: The part in which it ends one.
--   title_count: Estimated number of all the topic's papers with the phrase in the title.
--   text_count: Estimated number with the phrase in any field.

WITH candidates AS (
    SELECT phrase
    FROM paper_phrases
    GROUP BY phrase
    HAVING count(*) >= 2 AND bool_or(in_title OR in_keywords)
),

occurrences AS (
    SELECT *, CASE WHEN in_title THEN 8 ELSE 1 END AS boundary_weight
    FROM paper_phrases
    WHERE phrase IN (SELECT phrase FROM candidates)
)

SELECT
    label_sample.topic_id,
    phrase,
    count(*) AS sample_count,
    count(*) FILTER (WHERE in_title OR in_keywords) AS paper_count,
    sum(boundary_weight) AS boundary_weight,
    sum(boundary_weight * is_start::INTEGER) AS start_weight,
    sum(boundary_weight * is_end::INTEGER) AS end_weight,
    sum(CASE WHEN in_title THEN title_weight ELSE 0 END)::DECIMAL(18, 3) AS title_count,
    sum(
        CASE WHEN in_title OR in_keywords THEN title_weight ELSE abstract_weight END
    )::DECIMAL(18, 3) AS text_count
FROM occurrences
INNER JOIN label_sample ON occurrences.doc_id = label_sample.doc_id
GROUP BY label_sample.topic_id, phrase
