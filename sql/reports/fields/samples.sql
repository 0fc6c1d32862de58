-- The size of each split's training samples and test set.

SELECT
    split,
    count(*) FILTER (WHERE sampling = 'stratified') AS sample_count,
    count(*) FILTER (WHERE sampling = 'all') AS all_count,
    count(*) FILTER (WHERE sampling = 'test') AS test_count
FROM field_samples
GROUP BY split
ORDER BY split
