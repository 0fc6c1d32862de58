-- Each topic with its size, growth, impact and key terms.
-- Grain: one row per topic, at every level.
-- Parameters: topic.
-- Extends: topic_indicators
-- Columns:
--   topic_key: A key that is stable across rebuilds of the map.
--   label: The custom label, or else the automatic one.
--   parent_id: The topic one level up.
--   parent_label: That topic's label.
--   share: Its fraction of all assigned papers.
--   median_year: Median year of publication.
--   growth: Its share of recent papers over its share of earlier ones; 1 is no change.
--   growth_low: Lower end of the 95% interval of growth.
--   growth_high: Upper end of that interval.
--   trend: `growing`, `shrinking` or `unclear`.
--   is_new: Whether it is growing and had almost no papers before the recent period.
--   review_count: Papers marked as reviews.
--   funded_count: Papers linked to a grant.
--   mean_citations: Mean times cited, which favours older papers; empty if the counts are unknown.
--   median_rcr: Median Relative Citation Ratio, where iCite is loaded.
--   cohesion: The fraction of its papers' edge weight that is internal to the topic.
--   held_by: The main source of its internal edge weight: `citations`, `text` or `both`.
--   key_terms: Its key terms, the most distinctive first.
--   is_hidden: Whether it is hidden from the reports.

WITH terms AS (
    SELECT topic_id, list(term ORDER BY position) AS key_terms
    FROM topic_terms
    GROUP BY topic_id
)

SELECT
    overview.topic_id,
    overview.topic_key,
    overview.level,
    overview.label,
    overview.parent_id,
    overview.parent_label,
    overview.size,
    overview.share,
    overview.median_year,
    overview.growth,
    overview.growth_low,
    overview.growth_high,
    overview.trend,
    profiles.review_count,
    profiles.funded_count,
    profiles.mean_citations,
    profiles.median_rcr,
    profiles.cohesion,
    profiles.held_by,
    coalesce(terms.key_terms, []) AS key_terms,
    overview.is_hidden,
    overview.is_new,
    topic_indicators.* EXCLUDE (topic_id) -- noqa: AM04
FROM topic_overview AS overview
INNER JOIN topic_profiles AS profiles ON overview.topic_id = profiles.topic_id
LEFT JOIN topic_indicators ON overview.topic_id = topic_indicators.topic_id
LEFT JOIN terms ON overview.topic_id = terms.topic_id
WHERE is_selected_topic(overview.topic_id)
ORDER BY overview.topic_id
