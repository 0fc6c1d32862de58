-- The key terms of each topic, from titles, keywords and abstracts. A term that is a substring of a
-- higher-ranked term is excluded.
-- Grain: one row per topic and term, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   paper_count: Number of the topic's papers with the term in the title or a keyword; counted in
--     a sample above a million papers.

SELECT
    candidate.topic_id,
    row_number() OVER (PARTITION BY candidate.topic_id ORDER BY candidate.position) AS position,
    phrase_display_forms.term,
    candidate.paper_count
FROM topic_phrases AS candidate
INNER JOIN phrase_display_forms ON candidate.phrase = phrase_display_forms.phrase
WHERE
    (candidate.is_informative OR candidate.position = 1)
    AND NOT EXISTS (
        SELECT 1
        FROM topic_phrases AS higher_ranked
        WHERE
            higher_ranked.topic_id = candidate.topic_id
            AND higher_ranked.position < candidate.position
            AND contains(replace(higher_ranked.phrase, ' ', ''), replace(candidate.phrase, ' ', ''))
    )
QUALIFY row_number() OVER (PARTITION BY candidate.topic_id ORDER BY candidate.position) <= 10
