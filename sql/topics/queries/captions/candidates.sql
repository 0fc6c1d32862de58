-- The candidate captions of each view, in priority order: the topics that the findings name, then
-- the overview level, then the larger circles.

WITH labelled AS (
    SELECT
        topic_anchors.*,
        topics.label,
        topics.size,
        topics.level,
        topic_levels.is_overview,
        page_topics.is_drawn,
        topics.topic_id IN (SELECT topic_id FROM featured_topics) AS is_featured
    FROM topic_anchors
    INNER JOIN topics ON topic_anchors.topic_id = topics.topic_id
    INNER JOIN page_topics ON topics.topic_id = page_topics.topic_id
    INNER JOIN topic_levels ON topics.level = topic_levels.level
),

views AS (
    SELECT *, 'phone' AS view, CASE WHEN is_overview THEN 26 ELSE 23 END AS font_size
    FROM labelled
    WHERE is_overview OR is_featured
    UNION ALL
    SELECT *, 'wide' AS view, CASE WHEN is_overview THEN 14 ELSE 11.5 END AS font_size
    FROM labelled
    WHERE is_overview OR is_featured OR (is_drawn AND extent >= 19)
)

SELECT
    view,
    topic_id,
    CASE WHEN view = 'wide' AND (is_overview OR is_featured) THEN label ELSE short_label END
        AS label,
    x,
    y,
    extent,
    font_size::DOUBLE AS font_size,
    is_overview AS is_bold,
    is_featured,
    is_drawn
FROM views
QUALIFY
    row_number() OVER (
        PARTITION BY view ORDER BY is_featured DESC, level DESC, size DESC, topic_id ASC
    ) <= CASE view WHEN 'wide' THEN 70 ELSE 30 END
ORDER BY view ASC, is_featured DESC, level DESC, size DESC, topic_id ASC
