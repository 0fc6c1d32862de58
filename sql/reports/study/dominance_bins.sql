-- Figure 6: the distribution of text minus citation cohesion in each size bin of DC+RA's clusters.

SELECT
    size_bin,
    min(size) AS min_size,
    max(size) AS max_size,
    count(*) FILTER (WHERE difference > 0) AS text_count,
    count(*) FILTER (WHERE difference < 0) AS citation_count,
    sum(text_count) OVER () AS total_text_count,
    sum(citation_count) OVER () AS total_citation_count,
    quantile_cont(difference, [0.1, 0.25, 0.5, 0.75, 0.9]) AS quantiles
FROM cluster_dominance
WHERE model = 'dc_ra' AND size_bin IS NOT NULL AND difference IS NOT NULL
GROUP BY size_bin
ORDER BY size_bin
