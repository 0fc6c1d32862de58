-- A pseudorandom topic: `origin.topic` with probability `same_fraction`, otherwise another topic
-- of the same specialty, area, area pair or corpus. `origin` is a row of planted_topics.
-- Uses streams 1 and 2 of `random_key`.

CREATE OR REPLACE TEMP MACRO draw_related_topic(origin, same_fraction, random_key) AS
CASE
    WHEN draw_uniform(random_key, 1) < same_fraction THEN origin.topic
    WHEN
        draw_uniform(random_key, 1) < same_fraction + 0.25 * (1 - same_fraction)
        AND origin.specialty_topic_count > 1
        THEN draw_other_integer(
            origin.topic, origin.specialty_first_topic, origin.specialty_topic_count, random_key
        )
    WHEN
        draw_uniform(random_key, 1) < same_fraction + 0.45 * (1 - same_fraction)
        AND origin.area_topic_count > 1
        THEN draw_other_integer(
            origin.topic, origin.area_first_topic, origin.area_topic_count, random_key
        )
    WHEN
        draw_uniform(random_key, 1) < same_fraction + 0.8 * (1 - same_fraction)
        AND origin.area_pair_topic_count > 1
        THEN draw_other_integer(
            origin.topic, origin.area_pair_first_topic, origin.area_pair_topic_count, random_key
        )
    ELSE draw_other_integer(origin.topic, 0, origin.corpus_topic_count, random_key)
END
