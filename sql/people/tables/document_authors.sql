-- The persons who wrote each paper. A group author has no row.
-- Grain: one row per paper and person.
-- Public: Papers

WITH RECURSIVE members AS (
    SELECT cluster_id AS mention_id, parent_id AS root_id
    FROM cluster_merges
    WHERE parent_id NOT IN (SELECT merged.cluster_id FROM cluster_merges AS merged)
    UNION ALL
    SELECT cluster_merges.cluster_id AS mention_id, members.root_id
    FROM members
    INNER JOIN cluster_merges ON members.mention_id = cluster_merges.parent_id
),

clustered_mentions AS (
    SELECT
        doc_id, position, orcid, first_name,
        coalesce(root_id, author_mentions.mention_id) AS cluster_id
    FROM author_mentions
    LEFT JOIN members ON author_mentions.mention_id = members.mention_id
),

-- Two authors of one paper are two persons. The better identified one stays in the cluster.
occurrences AS (
    SELECT
        doc_id,
        position,
        cluster_id,
        row_number() OVER (
            PARTITION BY doc_id, cluster_id ORDER BY orcid IS NULL, first_name IS NULL, position
        ) AS occurrence
    FROM clustered_mentions
)

SELECT doc_id, position, dense_rank() OVER (ORDER BY cluster_id, occurrence) AS author_id
FROM occurrences
ORDER BY doc_id, position
