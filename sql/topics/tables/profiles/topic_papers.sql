-- Representative papers of each topic. No role has a retracted paper, a notice, or two papers with
-- the same title. Central papers are research papers where the topic has them, and never
-- editorials. Above level 1, they are the most central papers of the largest level-1 descendants.
-- Grain: one row per topic, role and paper, at most five per role.
-- Public: Topic profiles
-- Columns:
--   role: `central` (highest text weight to its topic), `cited` (most cited) or `review` (most
--     cited reviews).
--   times_cited: The larger of the source's citation count and the number of loaded citations.

WITH candidates AS (
    SELECT
        paper_centrality.*,
        is_review,
        document_type IS NOT DISTINCT FROM 'editorial' AS is_editorial,
        -- A review represents a topic that consists mostly of reviews.
        CASE
            WHEN title IS NULL THEN 3
            WHEN document_type IN ('letter', 'other') THEN 2
            WHEN is_review AND avg(is_review::INTEGER) OVER (PARTITION BY topic_id) <= 0.5 THEN 1
            ELSE 0
        END AS type_rank
    FROM paper_centrality
    INNER JOIN documents ON paper_centrality.doc_id = documents.doc_id
    WHERE is_retracted IS NOT TRUE AND NOT is_notice_type(document_type)
),

roles AS (
    SELECT
        topic_id, doc_id, times_cited, 'central' AS role, type_rank,
        -row_number() OVER (
            PARTITION BY topic_id
            ORDER BY type_rank ASC, internal_text_weight DESC, internal_weight DESC, doc_id ASC
        ) AS score
    FROM candidates
    WHERE NOT is_editorial
    UNION ALL
    SELECT topic_id, doc_id, times_cited, 'cited' AS role, 0 AS type_rank, times_cited AS score
    FROM candidates
    WHERE times_cited > 0
    UNION ALL
    SELECT topic_id, doc_id, times_cited, 'review' AS role, 0 AS type_rank, times_cited AS score
    FROM candidates
    WHERE is_review
),

-- Fifteen papers per role leave five after duplicates are removed.
leaf_papers AS (
    SELECT *
    FROM roles
    QUALIFY row_number() OVER (PARTITION BY topic_id, role ORDER BY score DESC, doc_id ASC) <= 15
),

shortlist AS (
    SELECT
        topic_lineage.topic_id, role, doc_id, times_cited,
        row_number() OVER (
            PARTITION BY topic_lineage.topic_id, role
            ORDER BY type_rank ASC, score DESC, leaf_papers.topic_id ASC, doc_id ASC
        ) AS position
    FROM leaf_papers
    INNER JOIN topic_lineage ON leaf_papers.topic_id = topic_lineage.leaf_id
    QUALIFY position <= 15
),

titled AS MATERIALIZED (
    SELECT shortlist.*, to_title_key(title) AS title_key
    FROM shortlist
    INNER JOIN documents ON shortlist.doc_id = documents.doc_id
),

distinct_papers AS (
    SELECT paper.*
    FROM titled AS paper
    ANTI JOIN titled AS higher_ranked
        ON
            paper.topic_id = higher_ranked.topic_id
            AND paper.role = higher_ranked.role
            AND paper.position > higher_ranked.position
            AND CASE
                WHEN paper.role = 'central'
                    THEN is_similar_title(paper.title_key, higher_ranked.title_key)
                ELSE paper.title_key = higher_ranked.title_key
            END
)

SELECT
    topic_id,
    role,
    row_number() OVER (PARTITION BY topic_id, role ORDER BY distinct_papers.position) AS position,
    doc_id,
    times_cited
FROM distinct_papers
QUALIFY row_number() OVER (PARTITION BY topic_id, role ORDER BY distinct_papers.position) <= 5
