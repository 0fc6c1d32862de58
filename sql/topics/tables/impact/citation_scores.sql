-- The scores of each citation count within each reference set: the papers of one year and type, in
-- one topic or in the whole corpus. A set needs a citation, and 20 papers in a topic or five in the
-- corpus. Papers tied at the top-10% threshold share the remaining ranks, so that every set has
-- exactly 10% (Waltman & Schreiber 2013, doi:10.1002/asi.22775).
-- Grain: one row per reference set and citation count.
-- Columns:
--   topic_id: The topic of the reference set, at any level; NULL for the whole corpus.
--   type_group: As in impact_papers.
--   times_cited: The citation count.
--   citation_score: The count over the mean of the set.
--   top10_fraction: The fraction of a paper with this count that is in the set's top 10%.

WITH leaf_counts AS (
    SELECT topic_id, year, type_group, times_cited, count(*) AS paper_count
    FROM impact_papers
    GROUP BY topic_id, year, type_group, times_cited
),

counts AS (
    SELECT topic_lineage.topic_id, year, type_group, times_cited, sum(paper_count) AS paper_count
    FROM leaf_counts
    INNER JOIN topic_lineage ON leaf_counts.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id, year, type_group, times_cited
    UNION ALL
    SELECT NULL AS topic_id, year, type_group, times_cited, sum(paper_count) AS paper_count
    FROM leaf_counts
    GROUP BY year, type_group, times_cited
),

distributions AS (
    SELECT
        *,
        sum(paper_count) OVER reference_set AS set_size,
        sum(paper_count * times_cited) OVER reference_set AS citation_total,
        sum(paper_count) OVER (reference_set ORDER BY times_cited DESC) - paper_count
            AS higher_count
    FROM counts
    WINDOW reference_set AS (PARTITION BY topic_id, year, type_group)
)

SELECT
    topic_id,
    year,
    type_group,
    times_cited,
    times_cited * set_size / citation_total AS citation_score,
    least(1, greatest(0, (set_size / 10 - higher_count) / paper_count)) AS top10_fraction
FROM distributions
WHERE citation_total > 0 AND set_size >= if(topic_id IS NULL, 5, 20)
