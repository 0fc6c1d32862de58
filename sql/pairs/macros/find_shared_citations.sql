-- The shared citations of `papers` in the current partition: a work that several of them cite
-- (coupling), or a paper that cites several of them (cocitation). A citation shared by n papers
-- adds 1/(n − 1) to each of their pairs, divided for coupling by √(nref·nref'). That amount is
-- stored as the product of the two papers' scaled_factor, in units of 1e-10.

CREATE OR REPLACE TEMP MACRO find_shared_citations(papers) AS TABLE (
    WITH citing_papers AS (
        SELECT doc_id, reference_count
        FROM reference_counts
        WHERE doc_id IN (SELECT members.doc_id FROM query_table(papers) AS members)
    ),

    memberships AS (
        SELECT
            TRUE AS is_coupling, citations.cited AS shared_id, citations.citing AS doc_id,
            1 / sqrt(citing_papers.reference_count) AS scale
        FROM citations
        INNER JOIN citing_papers ON citations.citing = citing_papers.doc_id
        WHERE is_in_partition(citations.cited)
        UNION ALL
        SELECT
            FALSE AS is_coupling, citations.citing AS shared_id, citations.cited AS doc_id,
            1 AS scale
        FROM citations
        INNER JOIN citing_papers ON citations.citing = citing_papers.doc_id
        WHERE
            is_in_partition(citations.citing)
            AND is_cocitation_source(citing_papers.reference_count)
            AND citations.cited IN (SELECT members.doc_id FROM query_table(papers) AS members)
    )

    SELECT
        is_coupling, shared_id, doc_id,
        round(1e5 * scale / sqrt(nullif(count(*) OVER shared_citation - 1, 0)))::INTEGER
            AS scaled_factor
    FROM memberships
    WINDOW shared_citation AS (PARTITION BY is_coupling, shared_id)
    QUALIFY is_atlas_group_size(count(*) OVER shared_citation)
)
