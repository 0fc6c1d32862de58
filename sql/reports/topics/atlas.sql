-- The data of the interactive map as JSON (see templates/topics/scripts/types.d.ts), and the
-- colour scales that it supports.
-- Grain: one row.
-- `growth_class` runs from 0 (halved) to 4 (doubled). An entity is one of the 250 countries,
-- institutions or funders of each kind with the most papers.

WITH terms AS (
    SELECT topic_id, string_agg(term, '; ' ORDER BY position) AS terms
    FROM topic_terms
    GROUP BY topic_id
),

years AS (
    SELECT topic_id, list([year, paper_count] ORDER BY year) AS year_counts
    FROM topic_years
    GROUP BY topic_id
),

topic_rows AS (
    SELECT
        listed.topic_id, parent_id, label, noun, size, colour, is_drawn, median_year,
        terms.terms,
        years.year_counts,
        topic_fields.field,
        coalesce(topic_anchors.short_label, label) AS short_label,
        coalesce(topic_anchors.x, 0) AS x,
        coalesce(topic_anchors.y, 0) AS y,
        coalesce(topic_anchors.extent, 0) AS radius,
        coalesce(group_id = listed.topic_id AND topic_anchors.extent > 0, FALSE) AS is_group,
        listed.topic_id IN (SELECT featured_topics.topic_id FROM featured_topics) AS is_featured,
        CASE trend
            WHEN 'shrinking' THEN (growth > 0.5)::INTEGER
            WHEN 'unclear' THEN 2
            WHEN 'growing' THEN 3 + (growth >= 2)::INTEGER
        END AS growth_class,
        CASE WHEN impact_low IS NOT NULL THEN round(impact, 2) END AS impact,
        CASE WHEN open_access_count >= 5 THEN round(open_access_fraction, 2) END
            AS open_access_fraction
    FROM list_page_topics() AS listed
    LEFT JOIN topic_anchors ON listed.topic_id = topic_anchors.topic_id
    LEFT JOIN terms ON listed.topic_id = terms.topic_id
    LEFT JOIN years ON listed.topic_id = years.topic_id
    LEFT JOIN topic_fields ON listed.topic_id = topic_fields.topic_id AND topic_fields.position = 1
),

entity_counts AS (
    SELECT
        mentions.entity AS kind,
        coalesce(country_names.name, mentions.name) AS name,
        topic_rows.topic_id,
        topic_rows.size,
        count(*) AS paper_count
    FROM document_entities AS mentions
    LEFT JOIN country_names ON mentions.entity = 'country' AND mentions.name = country_names.country
    INNER JOIN topic_members ON mentions.doc_id = topic_members.doc_id
    INNER JOIN topic_rows ON topic_members.topic_id = topic_rows.topic_id
    WHERE topic_rows.is_drawn
    GROUP BY ALL
),

entities AS (
    SELECT
        kind,
        name,
        row_number() OVER (PARTITION BY kind ORDER BY sum(paper_count) DESC, name ASC) AS position,
        list(topic_id ORDER BY topic_id) AS topic_ids,
        list(round(paper_count / size, 4) ORDER BY topic_id) AS fractions
    FROM entity_counts
    GROUP BY kind, name
    QUALIFY position <= 250
),

fields AS (
    SELECT field, sum(size) AS paper_count
    FROM topic_rows
    WHERE is_drawn AND field IS NOT NULL
    GROUP BY field
)

SELECT
    json_object(
        'topics', coalesce(list(topic_rows ORDER BY topic_id), []),
        'entities', (SELECT coalesce(list(entities ORDER BY kind, position), []) FROM entities),
        'fields',
        (SELECT coalesce(list(field ORDER BY paper_count DESC, field ASC), []) FROM fields),
        'paper_count', (SELECT count(*) FROM list_visible_papers())
    ) AS json,
    list_distinct([
        CASE WHEN count(growth_class) > 0 THEN 'growth' END,
        CASE WHEN count(DISTINCT median_year) > 1 THEN 'recency' END,
        CASE WHEN count(impact) > 0 THEN 'impact' END,
        CASE WHEN count(open_access_fraction) > 0 THEN 'access' END,
        CASE WHEN count(field) > 0 THEN 'field' END
    ] || (SELECT coalesce(list(DISTINCT kind), []) FROM entities)) AS colour_scales
FROM topic_rows
