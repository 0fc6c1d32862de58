-- The ten authors, institutions, countries and funders with the most assigned papers.
-- Grain: one row per kind that has a name with at least two papers.
-- `covered_count` is the number of assigned papers with any name of that kind.

WITH top_names AS (
    SELECT
        entity,
        position,
        coalesce(country_names.name, leaders.name) AS name,
        paper_count,
        paper_count / max(paper_count) OVER (PARTITION BY entity) AS bar_fraction
    FROM leading_entities AS leaders
    LEFT JOIN country_names ON leaders.entity = 'country' AND leaders.name = country_names.country
    WHERE position <= 10 AND paper_count >= 2
)

SELECT
    top_names.entity AS kind,
    entity_coverage.paper_count AS covered_count,
    list(top_names ORDER BY top_names.position) AS entries
FROM top_names
INNER JOIN entity_coverage ON top_names.entity = entity_coverage.entity
GROUP BY top_names.entity, entity_coverage.paper_count
ORDER BY list_position(['author', 'institution', 'country', 'funder'], top_names.entity)
