-- The default mean cluster size: 450 at nine million papers, as in Boyack & Klavans (2020), scaled
-- by the fourth root of paper_count.

CREATE OR REPLACE TEMP MACRO compute_default_cluster_size(paper_count) AS
450 * pow(paper_count / 9000000, 0.25)
