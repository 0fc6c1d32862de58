-- The drawn topics that are new, growing or shrinking, ranked within each kind by the distance of
-- their confidence interval from 1.
-- Grain: one row per topic.

CREATE OR REPLACE TEMP MACRO rank_topic_trends() AS TABLE
    SELECT
        topic_id, label, has_card, colour, trend, is_new, growth,
        earlier_count, recent_count, earlier_share, recent_share,
        CASE WHEN is_new THEN 'new' ELSE trend END AS trend_kind,
        list_position(['growing', 'new', 'shrinking'], trend_kind) AS kind_index,
        count(*) OVER (PARTITION BY trend, is_new) AS trend_count,
        row_number() OVER (
            PARTITION BY trend, is_new
            ORDER BY greatest(growth_low, 1 / growth_high) DESC, topic_id ASC
        ) AS trend_rank
    FROM list_page_topics()
    WHERE is_drawn AND trend != 'unclear'
