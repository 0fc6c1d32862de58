-- corpus_funnel, without the optional year and journal filters if they remove no paper.

SELECT
    step, lost_count, paper_count,
    paper_count / nullif(max(paper_count) OVER (), 0) AS remaining_fraction
FROM corpus_funnel
WHERE lost_count > 0 OR step NOT IN ('years', 'journals')
ORDER BY position
