-- The number of uncovered papers and their five lowest ids, per group of bulk files.

SELECT files, count(*) AS paper_count, min(doc_id, 5) AS examples
FROM uncovered_papers
GROUP BY files
ORDER BY files
