-- The phrases that labels may use, with their frequency in the whole map and a prior that does not
-- depend on the topic. A phrase that contains an excluded term is omitted.
-- Grain: one row per phrase.
-- Columns:
--   title_count: Estimated number of the map's papers with the phrase in the title.
--   text_count: Estimated number with the phrase in any field.
--   is_specific: False if the phrase has only generic words and words that most topics share.
--   is_compound: True if the phrase has several words and no "of".
--   prior_factor: Factor of the phrase's score. It favors multi-word phrases and noun phrases.

WITH majority AS (
    SELECT greatest(2, count(*) * 2 / 3) AS topic_count
    FROM topic_tree
    WHERE level = 1
),

totals AS (
    SELECT
        phrase,
        sum(title_count) AS title_count,
        sum(text_count) AS text_count,
        sum(start_weight) / sum(boundary_weight) AS start_fraction,
        sum(end_weight) / sum(boundary_weight) AS end_fraction,
        count(*) FILTER (WHERE text_count >= size / 6) > (SELECT topic_count FROM majority)
            AS is_shared,
        -- Such as the words of the search query that selected the corpus.
        count(*) FILTER (WHERE text_count >= size / 3) > (SELECT topic_count FROM majority)
            AS is_ubiquitous
    FROM phrase_counts
    INNER JOIN topic_tree ON phrase_counts.topic_id = topic_tree.topic_id
    GROUP BY phrase
),

phrase_words AS (
    SELECT
        phrase,
        unnest(string_split(phrase, ' ')) AS word,
        generate_subscripts(string_split(phrase, ' '), 1) AS position
    FROM totals
),

word_roles AS (
    SELECT normalize_phrase(term) AS word, bool_or(role = 'modifier') AS is_modifier
    FROM label_words
    WHERE role != 'tag'
    GROUP BY word
),

shared_words AS (
    SELECT DISTINCT unnest(string_split(phrase, ' ')) AS word
    FROM totals
    WHERE is_shared
),

composition AS (
    SELECT
        phrase,
        count(*) AS word_count,
        count(*) FILTER (WHERE word_roles.word IS NULL AND shared_words.word IS NULL)
            AS specific_count,
        arg_max(coalesce(is_modifier, FALSE), position) AS ends_in_modifier,
        bool_or(phrase_words.word = 'of') AS has_link
    FROM phrase_words
    LEFT JOIN word_roles ON phrase_words.word = word_roles.word
    LEFT JOIN shared_words ON phrase_words.word = shared_words.word
    GROUP BY phrase
)

SELECT
    totals.phrase,
    title_count,
    text_count,
    specific_count > 0 AND NOT ends_in_modifier AS is_specific,
    word_count > 1 AND NOT has_link AS is_compound,
    CASE WHEN word_count = 1 OR has_link THEN 1 WHEN specific_count = 1 THEN 1.25 ELSE 1.4 END
    * CASE
        WHEN EXISTS (
            SELECT 1 FROM totals AS other
            WHERE
                other.is_ubiquitous
                AND other.phrase NOT IN (SELECT word FROM word_roles)
                AND contains_phrase(totals.phrase, other.phrase)
        ) THEN 0.3
        ELSE 1
    END
    -- A participle or an adverb.
    * CASE WHEN regexp_matches(totals.phrase, '(\w{2}[^eh]ed|ously|ally)$') THEN 0.3 ELSE 1 END
    * least(1, 0.01 + start_fraction / 0.3)
    * least(1, 0.01 + end_fraction / 0.35) ** 2 AS prior_factor
FROM totals
INNER JOIN composition ON totals.phrase = composition.phrase
WHERE
    NOT EXISTS (
        SELECT 1 FROM excluded_terms
        WHERE contains_phrase(totals.phrase, normalize_phrase(term))
    )
