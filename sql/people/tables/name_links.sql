-- The candidate pairs whose score, with the evidence of their addresses, is at least 2.
-- Addresses add from -3 to 7 by the cosine similarity of their words. A word's squared weight is
-- ln(1 + 1 / its relative frequency in the partition). A pair that has 12 without them is a link
-- in any case, so its words are not compared.
-- Grain: one row per pair.
-- Partitions: mention_partitions

WITH pairs AS MATERIALIZED (
    SELECT
        *,
        name_score + context_score < 12 AND one_affiliation != other_affiliation AS needs_comparison
    FROM list_mention_pairs(getvariable('partition_index'), getvariable('partition_count'))
),

addresses AS MATERIALIZED (
    SELECT affiliation, row_number() OVER () AS address_id
    FROM (
        SELECT DISTINCT unnest([one_affiliation, other_affiliation]) AS affiliation
        FROM pairs
        WHERE needs_comparison
    )
),

address_words AS MATERIALIZED (
    SELECT
        address_id,
        unnest(list_distinct(regexp_extract_all(fold_name(affiliation), '\pL{3,}'))) AS word
    FROM addresses
),

word_features AS (
    SELECT
        word,
        row_number() OVER () * 16
        + least(ln(1 + (SELECT count(*) FROM addresses) / count(*)), 15)::INTEGER AS feature
    FROM address_words
    GROUP BY word
),

address_features AS (
    SELECT address_id, list(feature) AS features, sum(feature % 16) AS total_weight
    FROM address_words
    INNER JOIN word_features ON address_words.word = word_features.word
    GROUP BY address_id
),

vectors AS MATERIALIZED (
    SELECT affiliation, features, total_weight
    FROM addresses
    INNER JOIN address_features ON addresses.address_id = address_features.address_id
),

similarities AS (
    SELECT
        one_id, other_id, name_score, context_score,
        CASE
            WHEN one_affiliation = other_affiliation THEN 1
            WHEN needs_comparison
                THEN
                    sum_shared_weights(one.features, other.features)
                    / sqrt(one.total_weight * other.total_weight)
        END AS similarity
    FROM pairs
    LEFT JOIN vectors AS one ON pairs.one_affiliation = one.affiliation
    LEFT JOIN vectors AS other ON pairs.other_affiliation = other.affiliation
),

scored_pairs AS (
    SELECT
        one_id, other_id, name_score,
        context_score + if(similarity IS NULL, 0, least(14 * similarity - 3, 7)) AS context_score
    FROM similarities
)

SELECT * FROM scored_pairs
WHERE name_score + context_score >= 2
