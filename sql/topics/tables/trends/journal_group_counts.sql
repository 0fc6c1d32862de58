-- The papers of each topic in the groups that the jackknife of growth omits in turn.
-- Grain: one row per level-1 topic and group with a paper in either period.
-- A group is a journal. A journal with over a fifth of both periods defines the corpus, and
-- omitting it would remove real trends: each of its years is a group, to detect special issues.
-- Papers without a journal are in no group.
-- Columns:
--   journal: The journal's name in lower case.
--   group_year: The year of a large journal's group; 0 if the group is a whole journal.
--   earlier_count: Number of the topic's papers in the group in the earlier period.
--   recent_count: Number of the topic's papers in the group in the recent period.

WITH year_counts AS (
    SELECT
        document_topics.topic_id,
        lower(documents.journal) AS journal,
        documents.year,
        count(*) FILTER (WHERE documents.year <= earlier_to) AS earlier_count,
        count(*) FILTER (WHERE documents.year >= recent_from) AS recent_count
    FROM document_topics
    INNER JOIN documents ON document_topics.doc_id = documents.doc_id
    INNER JOIN growth_periods ON documents.year BETWEEN earlier_from AND recent_to
    WHERE document_topics.topic_id IS NOT NULL AND documents.journal IS NOT NULL
    GROUP BY document_topics.topic_id, lower(documents.journal), documents.year
),

large_journals AS (
    SELECT journal
    FROM year_counts
    CROSS JOIN growth_periods
    GROUP BY journal, earlier_total, recent_total
    HAVING 5 * sum(earlier_count) > earlier_total AND 5 * sum(recent_count) > recent_total
)

SELECT
    topic_id,
    journal,
    CASE WHEN journal IN (SELECT large_journals.journal FROM large_journals) THEN year ELSE 0 END
        AS group_year,
    sum(earlier_count)::BIGINT AS earlier_count,
    sum(recent_count)::BIGINT AS recent_count
FROM year_counts
GROUP BY topic_id, journal, group_year
