-- Groups of corpus papers with a common grant, author, keyword or MeSH heading. `grant_fraction`
-- uses every grant. The other metrics exclude groups of more than `largest_judge_group` papers
-- (center grants, common names, broad terms) and, above 200,000 papers, use a random sample of
-- groups. A paper's authors or keywords are ignored if it has more than 20.
-- Grain: one row per metric, group and paper, for groups of two or more papers.

WITH papers AS (
    SELECT doc_id, authors, keywords, mesh
    FROM documents
    WHERE doc_id IN (SELECT corpus.doc_id FROM corpus)
),

corpus_grants AS (
    SELECT grant_id AS name, doc_id
    FROM grant_links
    WHERE doc_id IN (SELECT corpus.doc_id FROM corpus)
),

mentions AS (
    SELECT 'project_grant_fraction' AS metric, name, doc_id FROM corpus_grants
    UNION ALL
    SELECT 'author_fraction' AS metric, unnest(authors) AS name, doc_id FROM papers
    WHERE len(authors) <= 20
    UNION ALL
    SELECT 'keyword_fraction' AS metric, unnest(keywords) AS name, doc_id FROM papers
    WHERE len(keywords) <= 20
    UNION ALL
    SELECT 'mesh_fraction' AS metric, unnest(mesh) AS name, doc_id FROM papers
),

members AS MATERIALIZED (
    SELECT metric, lower(name) AS name, doc_id
    FROM mentions
    WHERE
        CASE
            WHEN (SELECT count(*) FROM corpus) <= 200000 THEN TRUE
            -- The second argument is a hash salt: changing it changes the sample.
            ELSE seeded_uniform(lower(name), 'judges') * (SELECT count(*) FROM corpus) < 200000
        END
    GROUP BY ALL
    UNION ALL
    SELECT 'grant_fraction' AS metric, name, doc_id FROM corpus_grants
),

group_ids AS (
    SELECT
        metric,
        name,
        row_number() OVER (ORDER BY metric, seeded_uniform(name, 'bucket'), name) AS group_id
    FROM members
    GROUP BY metric, name
    HAVING
        count(*) >= 2
        AND (metric = 'grant_fraction' OR count(*) <= getvariable('largest_judge_group'))
)

SELECT
    members.metric,
    group_ids.group_id::INTEGER AS group_id,
    (group_ids.group_id % 100)::INTEGER AS bucket,
    members.doc_id
FROM members
INNER JOIN group_ids ON members.metric = group_ids.metric AND members.name = group_ids.name
