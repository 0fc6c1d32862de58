-- The ten most frequent values of each topic, at every level. A value must occur in at least two
-- papers.
-- Input relations: `paper_values` (distinct doc_id, name); `assignments`, as document_topics;
-- `lineage`, as topic_lineage.

CREATE OR REPLACE TEMP MACRO rank_topic_values(paper_values, assignments, lineage) AS TABLE (
    WITH leaf_counts AS (
        SELECT document_topics.topic_id, papers.name, count(*) AS paper_count
        FROM query_table(paper_values) AS papers
        INNER JOIN
            query_table(assignments) AS document_topics
            ON papers.doc_id = document_topics.doc_id
        WHERE papers.name IS NOT NULL
        GROUP BY document_topics.topic_id, papers.name
    )

    SELECT
        topic_lineage.topic_id,
        row_number() OVER (
            PARTITION BY topic_lineage.topic_id
            ORDER BY sum(leaf_counts.paper_count) DESC, leaf_counts.name
        ) AS position,
        leaf_counts.name,
        sum(leaf_counts.paper_count)::BIGINT AS paper_count
    FROM leaf_counts
    INNER JOIN query_table(lineage) AS topic_lineage
        ON leaf_counts.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id, leaf_counts.name
    HAVING sum(leaf_counts.paper_count) >= 2
    QUALIFY position <= 10
)
