-- Each topic with the topic and paper ranges of its specialty, its area and its area pair.
-- An area pair is two related areas: 0 and 1, 2 and 3, and so on. A size is a number of papers.
-- Grain: one row per topic.
-- Input relations: topic_hierarchy, disciplines.

SELECT
    topic,
    specialty,
    area,
    topic_hash,
    first_paper_index,
    topic_size,
    growth_exponent,
    area % (SELECT count(*) FROM disciplines) AS discipline,
    min(topic) OVER same_specialty AS specialty_first_topic,
    count(*) OVER same_specialty AS specialty_topic_count,
    min(first_paper_index) OVER same_specialty AS specialty_first_paper_index,
    (sum(topic_size) OVER same_specialty)::BIGINT AS specialty_size,
    min(topic) OVER same_area AS area_first_topic,
    count(*) OVER same_area AS area_topic_count,
    min(first_paper_index) OVER same_area AS area_first_paper_index,
    (sum(topic_size) OVER same_area)::BIGINT AS area_size,
    min(topic) OVER same_area_pair AS area_pair_first_topic,
    count(*) OVER same_area_pair AS area_pair_topic_count,
    specialty - min(specialty) OVER same_area AS specialty_index_in_area,
    count(*) OVER () AS corpus_topic_count
FROM topic_hierarchy
WINDOW
    same_specialty AS (PARTITION BY specialty),
    same_area AS (PARTITION BY area),
    same_area_pair AS (PARTITION BY area // 2)
