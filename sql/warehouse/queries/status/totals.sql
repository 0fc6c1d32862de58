-- Counts of papers, abstracts, citations and grant links.

SELECT
    (SELECT count(*) FROM documents) AS paper_count,
    (SELECT count(abstract) FROM documents) AS abstract_count,
    (SELECT count(*) FROM citations) AS citation_count,
    (SELECT count(*) FROM grant_links) AS grant_link_count
