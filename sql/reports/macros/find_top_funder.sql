-- The funder of the most assigned papers, and the drawn topic that has most of those papers.
-- `named_count` is the number of assigned papers that name any funder.
-- Grain: one row; none if the funder has fewer than 20 papers or is tied, or if at least as many
-- papers have a grant and no known funder, since an unknown funder could then rank first. Nor is
-- there a ranking if the papers have only one funder, or if the link files have: its papers were
-- then sought specially.

CREATE OR REPLACE TEMP MACRO find_top_funder() AS TABLE
    WITH top_funder AS (
        SELECT name AS funder, paper_count
        FROM leading_entities
        WHERE entity = 'funder'
        QUALIFY position = 1 AND paper_count > lead(paper_count) OVER (ORDER BY position)
    ),

    unattributed AS (
        SELECT count(DISTINCT doc_id) AS paper_count
        FROM grant_links
        WHERE
            doc_id IN (SELECT doc_id FROM paper_centrality)
            AND doc_id NOT IN (
                SELECT doc_id FROM document_entities
                WHERE entity = 'funder'
            )
    )

    SELECT
        top_funder.funder,
        top_funder.paper_count,
        (
            SELECT paper_count FROM entity_coverage
            WHERE entity = 'funder'
        ) AS named_count,
        listed.topic_id,
        listed.label,
        listed.has_card,
        topic_funders.paper_count AS topic_paper_count
    FROM top_funder
    INNER JOIN topic_funders ON top_funder.funder = topic_funders.funder
    INNER JOIN list_page_topics() AS listed ON topic_funders.topic_id = listed.topic_id
    WHERE
        listed.is_drawn
        AND top_funder.paper_count >= 20
        AND top_funder.paper_count > (SELECT paper_count FROM unattributed)
        AND (SELECT count(DISTINCT coalesce(link.funder, '')) FROM source_grant_links AS link) != 1
    ORDER BY topic_paper_count DESC, listed.topic_id ASC
    LIMIT 1
