-- The edges that each new paper would have in the map's graph. Empty unless the model is atlas.
-- Each new paper is added separately to the groups of find_shared_citations, so new papers do not
-- affect one another. Strengths are not rounded to integers, and degree weighting is not applied.
-- Input relations: text_links, citation_links.

WITH memberships AS (
    SELECT
        citation_links.position, citation_links.doc_id AS shared_id, TRUE AS is_coupling,
        citations.citing AS doc_id,
        1 / sqrt(citation_links.reference_count * reference_counts.reference_count) AS scale
    FROM citation_links
    INNER JOIN citations ON citation_links.doc_id = citations.cited
    INNER JOIN reference_counts ON citations.citing = reference_counts.doc_id
    WHERE NOT citation_links.is_incoming
    UNION ALL
    SELECT
        citation_links.position, citation_links.doc_id AS shared_id, FALSE AS is_coupling,
        citations.cited AS doc_id, 1 AS scale
    FROM citation_links
    INNER JOIN citations ON citation_links.doc_id = citations.citing
    WHERE
        citation_links.is_incoming
        AND is_cocitation_source(citation_links.reference_count)
        AND citations.cited IN (SELECT map_papers.doc_id FROM map_papers)
),

-- count(*) omits the new paper, so it is n − 1 for a group of n papers.
shared_citations AS (
    SELECT position, is_coupling, doc_id, scale / count(*) OVER shared_citation AS contribution
    FROM memberships
    WINDOW shared_citation AS (PARTITION BY position, is_coupling, shared_id)
    QUALIFY is_atlas_group_size(count(*) OVER shared_citation + 1)
),

neighbors AS (
    SELECT
        position, is_coupling, doc_id,
        exact_sum(contribution) AS strength,
        row_number() OVER (PARTITION BY position, is_coupling ORDER BY strength DESC, doc_id ASC)
            AS strength_rank
    FROM shared_citations
    GROUP BY position, is_coupling, doc_id
),

evidence AS (
    SELECT position AS source, doc_id AS target, 1 AS direct
    FROM citation_links
    UNION ALL BY NAME
    SELECT position AS source, doc_id AS target, text
    FROM text_links
    WHERE is_linked
    UNION ALL BY NAME
    SELECT
        position AS source, doc_id AS target,
        CASE WHEN is_coupling THEN strength END AS coupling,
        CASE WHEN NOT is_coupling THEN strength END AS cocitation
    FROM neighbors
    WHERE
        strength_rank
        <= get_atlas_constant('neighbor_count') * get_atlas_constant('new_paper_rank_factor')
    UNION ALL BY NAME
    SELECT
        neighbors.position AS source, neighbors.doc_id AS target,
        neighbors.strength * text_links.text AS agreement
    FROM neighbors
    INNER JOIN text_links
        ON neighbors.position = text_links.position AND neighbors.doc_id = text_links.doc_id
    WHERE
        neighbors.is_coupling
        AND (
            text_links.is_linked
            OR text_links.text_rank
            <= get_atlas_constant('agreement_rank') * get_atlas_constant('new_paper_rank_factor')
        )
),

new_signals AS (
    SELECT source, target, direct, coupling, cocitation, text, agreement
    FROM merge_atlas_signals('evidence')
    WHERE (SELECT weighting = 'atlas' FROM map_weights)
),

mixed AS (
    SELECT source AS position, target AS doc_id, citation_weight, text_weight, boost
    FROM mix_atlas_signals('new_signals', 'map_atlas_factors') AS links
    INNER JOIN map_text_boosts ON links.target = map_text_boosts.doc_id
),

new_boosts AS (
    SELECT position, compute_text_boost(citation_weight, text_weight) AS boost
    FROM mixed
    GROUP BY position
)

SELECT
    mixed.position, mixed.doc_id, mixed.citation_weight,
    apply_text_boosts(mixed.text_weight, new_boosts.boost, mixed.boost) AS text_weight
FROM mixed
INNER JOIN new_boosts ON mixed.position = new_boosts.position
