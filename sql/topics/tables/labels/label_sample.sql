-- The papers from which label phrases are extracted. Titles and keywords are read from every paper,
-- or above a million papers from about a million. Abstracts are ten times longer, so they are read
-- from 40 papers per topic, or from more if the map has under 50 topics.
-- Grain: one row per sampled paper.
-- Columns:
--   topic_id: The paper's level-1 topic.
--   title_weight: Number of the topic's papers that this paper's title and keywords represent.
--   abstract_weight: Number of papers that its abstract represents; 0 if the abstract is not read.

WITH sample_sizes AS (
    SELECT
        topic_id,
        size,
        least(size, greatest(40, 2000 // count(*) OVER ())) AS abstract_count,
        least(size, greatest(abstract_count, ceil(size * 1e6 / sum(size) OVER ()))) AS title_count
    FROM topic_tree
    WHERE level = 1
),

shuffled AS (
    SELECT
        doc_id,
        topic_id,
        row_number() OVER (
            PARTITION BY topic_id ORDER BY seeded_uniform(doc_id, getvariable('seed')), doc_id
        ) AS position
    FROM document_topics
)

SELECT
    shuffled.doc_id,
    shuffled.topic_id,
    (size / title_count)::DECIMAL(18, 3) AS title_weight,
    (CASE WHEN position <= abstract_count THEN size / abstract_count ELSE 0 END)::DECIMAL(18, 3)
        AS abstract_weight
FROM shuffled
INNER JOIN sample_sizes ON shuffled.topic_id = sample_sizes.topic_id
WHERE position <= title_count
