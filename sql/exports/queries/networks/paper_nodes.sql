-- The most cited papers on the map, grouped by level-1 topic. Hidden topics are excluded.
-- Grain: one row per paper.
-- Parameters: topic, max_papers.

WITH nodes AS (
    SELECT
        documents.doc_id AS id,
        coalesce(
            documents.authors[1] || ' (' || documents.year || ')',
            left(documents.title, 40),
            documents.doc_id::VARCHAR
        ) AS label,
        documents.title AS description,
        build_paper_url(documents.pmid, documents.doi) AS url,
        documents.year,
        documents.journal,
        centrality.times_cited AS citations,
        topics.topic_id,
        topics.topic_id AS group_id,
        topics.label AS group_label
    FROM paper_centrality AS centrality
    INNER JOIN documents ON centrality.doc_id = documents.doc_id
    INNER JOIN topics ON centrality.topic_id = topics.topic_id
    WHERE NOT topics.is_hidden AND is_selected_topic(topics.topic_id)
    ORDER BY centrality.times_cited DESC, documents.doc_id ASC
    LIMIT getvariable('max_papers')
)

SELECT * FROM add_cluster_numbers('nodes')  -- noqa: AM04
