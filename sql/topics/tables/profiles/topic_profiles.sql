-- Summary statistics of each topic.
-- Grain: one row per topic.
-- Public: Topic profiles
-- Columns:
--   share: The topic's fraction of all assigned papers.
--   median_year: Median year of publication.
--   review_count: Number of papers that their source marks as reviews.
--   funded_count: Number of papers linked to a grant.
--   mean_citations: Mean citation count, not normalized by age, of the papers whose count is known;
--     NULL if there are none.
--   known_citations_count: Number of papers whose citation count is known.
--   rated_count: Number of papers with a Relative Citation Ratio from iCite.
--   median_rcr: Median Relative Citation Ratio; a typical NIH-funded paper has 1.
--   cohesion: The fraction of its papers' edge weight that is internal to the topic.
--   citation_fraction: The fraction of the internal weight that comes from citations.
--   held_by: `citations` or `text` if that component exceeds two thirds of the internal weight,
--     else `both`.
--   stability: As in map_stability; NULL above level 1 and for a merged or split topic.

WITH papers AS (
    SELECT
        paper_centrality.topic_id,
        CASE WHEN has_citation_count THEN paper_centrality.times_cited END AS times_cited,
        documents.year,
        documents.is_review,
        documents.relative_citation_ratio,
        documents.doc_id IN (SELECT doc_id FROM grant_links) AS is_funded
    FROM paper_centrality
    INNER JOIN documents ON paper_centrality.doc_id = documents.doc_id
),

counts AS (
    SELECT
        topic_lineage.topic_id,
        count(*) / (SELECT count(*) FROM paper_centrality) AS share,
        quantile_disc(year, 0.5) AS median_year,
        count(*) FILTER (WHERE is_review) AS review_count,
        count(*) FILTER (WHERE is_funded) AS funded_count,
        sum(times_cited) / nullif(count(times_cited), 0) AS mean_citations,
        count(times_cited) AS known_citations_count,
        count(relative_citation_ratio) AS rated_count,
        median(relative_citation_ratio) AS median_rcr
    FROM papers
    INNER JOIN topic_lineage ON papers.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id
),

weights AS (
    SELECT
        topic_id,
        coalesce(max(weight) FILTER (WHERE other_id = topic_id), 0)
        / nullif(sum(weight::DECIMAL(38, 9)), 0)::DOUBLE AS cohesion,
        max(citation_weight / nullif(weight, 0)) FILTER (WHERE other_id = topic_id)
            AS citation_fraction
    FROM topic_weights
    GROUP BY topic_id
)

SELECT
    counts.* EXCLUDE (known_citations_count),
    weights.cohesion,
    weights.citation_fraction,
    CASE
        WHEN weights.citation_fraction > 2 / 3 THEN 'citations'
        WHEN weights.citation_fraction < 1 / 3 THEN 'text'
        WHEN weights.citation_fraction IS NOT NULL THEN 'both'
    END AS held_by,
    map_stability.stability,
    counts.known_citations_count
FROM counts
INNER JOIN topic_tree ON counts.topic_id = topic_tree.topic_id
LEFT JOIN map_stability ON topic_tree.level = 1 AND topic_tree.cluster = map_stability.cluster
LEFT JOIN weights ON counts.topic_id = weights.topic_id
