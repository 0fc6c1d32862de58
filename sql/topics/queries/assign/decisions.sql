-- The topic of each new paper, or the reason why it has none. A loaded paper keeps its topic.
-- The threshold of relevance is 0.25, because rejecting a related paper is the worse error.
-- Input relations: new_papers, topic_probabilities, relevance.

SELECT
    new_papers.position,
    new_papers.loaded_topic_id IS NOT NULL
    OR coalesce(relevance.probability >= 0.25, FALSE) AS is_related,
    CASE WHEN is_related THEN coalesce(new_papers.loaded_topic_id, best.topic_id) END AS topic_id,
    if(new_papers.loaded_topic_id IS NULL, round(best.probability * relevance.probability, 2), 1)
        AS confidence,
    CASE WHEN is_related AND new_papers.loaded_topic_id IS NULL THEN runner_up.topic_id END
        AS runner_up_id,
    CASE
        WHEN is_related AND coalesce(new_papers.loaded_topic_id, best.topic_id) < 0
            THEN 'in a topic that was excluded with `curate exclude`'
        WHEN new_papers.loaded_topic_id IS NOT NULL THEN 'already on the map'
        WHEN best.topic_id IS NULL THEN 'shares no word or citation with the map'
        WHEN NOT is_related THEN 'unrelated to the papers on the map'
        WHEN relevance.probability < 0.8 THEN 'very short, or only loosely related to the map'
    END AS note
FROM new_papers
LEFT JOIN relevance ON new_papers.position = relevance.position
LEFT JOIN topic_probabilities AS best ON new_papers.position = best.position AND best.topic_rank = 1
LEFT JOIN topic_probabilities AS runner_up
    ON new_papers.position = runner_up.position AND runner_up.topic_rank = 2
