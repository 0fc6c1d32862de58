-- Citations from authoritative papers to corpus papers.
-- Grain: one row per citation.

SELECT citing, cited
FROM citations
WHERE
    citing IN (SELECT reviews.doc_id FROM reviews)
    AND cited IN (SELECT corpus.doc_id FROM corpus)
