-- One row per link type, with its methods in display order. A link type without pairs has no
-- methods and a NULL pair_count.

SELECT
    link_types.link,
    max(pair_count) AS pair_count,
    bool_and(is_reliable) AS is_reliable,
    list(comparisons ORDER BY list_position(['journal', 'vote', 'best'], method))
    FILTER (WHERE method IS NOT NULL) AS methods
FROM
    unnest(['citation', 'citation between journals', 'cluster'])
    WITH ORDINALITY AS link_types (link, position)
LEFT JOIN compare_field_agreement() AS comparisons ON link_types.link = comparisons.link
GROUP BY link_types.link, link_types.position
ORDER BY link_types.position
