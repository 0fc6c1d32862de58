-- The number of papers that were never looked up in each group of bulk files.

SELECT files, count(*) AS paper_count
FROM uncovered_papers
GROUP BY files
ORDER BY files
