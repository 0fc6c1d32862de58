-- The distinct spellings of personal names, with the keys by which they are compared.
-- The expected number of namesakes is the number of other given names that occur with the family
-- name, times the relative frequency of the given name among other family names.
-- Rarity is minus the logarithm of that number.
-- Grain: one row per family name and given name.

WITH spellings AS MATERIALIZED (
    SELECT family_name, given_name, count(*) AS mention_count
    FROM paper_authorships
    GROUP BY family_name, given_name
),

family_names AS MATERIALIZED (
    SELECT family_name, to_name_key(family_name) AS family_key
    FROM (SELECT DISTINCT family_name FROM spellings)
),

given_names AS (
    SELECT given_name, split_given_name(given_name) AS words
    FROM (SELECT DISTINCT given_name FROM spellings)
),

given_keys AS (
    SELECT
        given_name,
        coalesce(words[1][1], '') AS initial,
        CASE WHEN length(words[1]) > 1 THEN replace(words[1], '-', '') END AS first_word,
        coalesce(nullif(split_part(words[1], '-', 2), ''), words[2])[1] AS second_initial,
        CASE WHEN length(words[2]) > 1 THEN replace(words[2], '-', '') END AS second_word,
        CASE WHEN len(words) > 1 AND length(words[-1]) > 1 THEN words[-1] END AS last_word,
        len(words) AS word_count
    FROM given_names
),

keyed_spellings AS MATERIALIZED (
    SELECT spellings.family_name, spellings.mention_count, family_names.family_key, given_keys.*
    FROM spellings
    INNER JOIN family_names ON spellings.family_name = family_names.family_name
    INNER JOIN given_keys ON spellings.given_name IS NOT DISTINCT FROM given_keys.given_name
),

-- "Mueller J" is "Müller J" if that occurs. No rule without this condition keeps "Xue" from "Xu".
transliterations AS (
    SELECT
        to_name_key(
            regexp_replace(replace(lower(family_name), 'å', 'aa'), '([äöüø])', '\1e', 'g')
        ) AS family_key,
        initial,
        min(keyed_spellings.family_key) AS accented_key
    FROM keyed_spellings
    WHERE strlen(family_name) > length(family_name) AND regexp_matches(family_name, '(?i)[äöüøå]')
    GROUP BY ALL
),

-- Likewise, "Ana Ruiz Gil" can be "Ruiz Gil, Ana", and "Xiao Ming Li" can be "Xiaoming Li".
resegmented AS (
    SELECT
        *,
        last_word IS NOT NULL AND (last_word || family_key, initial) IN (
            SELECT (known.family_key, known.initial) FROM keyed_spellings AS known
        ) AS has_compound_family_name,
        second_word IS NOT NULL AND (family_key, first_word || second_word) IN (
            SELECT (known.family_key, known.first_word) FROM keyed_spellings AS known
            WHERE known.first_word IS NOT NULL
        ) IS TRUE AS has_compound_first_name
    FROM keyed_spellings
),

names AS MATERIALIZED (
    SELECT
        family_name,
        given_name,
        mention_count,
        if(
            has_compound_family_name, last_word || resegmented.family_key,
            coalesce(accented_key, resegmented.family_key)
        ) AS surname,
        resegmented.initial,
        (hash_text(surname || ' ' || resegmented.initial) >> 5)::BIGINT AS block_id,
        if(has_compound_first_name, first_word || second_word, first_word) AS first_name,
        if(has_compound_family_name AND word_count = 2, NULL, second_initial) AS second_initial,
        if(has_compound_family_name OR has_compound_first_name, NULL, second_word) AS second_name
    FROM resegmented
    LEFT JOIN transliterations
        ON
            resegmented.family_key = transliterations.family_key
            AND resegmented.initial = transliterations.initial
),

block_sizes AS MATERIALIZED (
    SELECT block_id, surname, sum(mention_count) AS mention_count
    FROM names
    GROUP BY block_id, surname
),

second_largest_blocks AS (
    SELECT surname, max(mention_count, 2)[2] AS mention_count
    FROM block_sizes
    GROUP BY surname
),

-- A block that is much larger than all others of its family name is mostly one prolific person.
blocks AS (
    SELECT
        block_id,
        block_sizes.mention_count > 1 AS has_repeated_block,
        greatest(ln(block_sizes.mention_count / (second_largest_blocks.mention_count + 1)), 0)
            AS dominance
    FROM block_sizes
    INNER JOIN second_largest_blocks ON block_sizes.surname = second_largest_blocks.surname
),

distinct_names AS MATERIALIZED (
    SELECT
        surname, initial, first_name, if(first_name IS NULL, second_initial, NULL) AS other_initial,
        sum(mention_count) AS mention_count
    FROM names
    GROUP BY ALL
),

-- Initials can abbreviate the full names, so the two are not added up. Where a family name occurs
-- with most of the alphabet, distinct initials undercount its bearers, and its mentions do not.
surname_counts AS (
    SELECT
        surname,
        greatest(
            count(first_name),
            count(*) - count(first_name),
            sum(if(first_name IS NULL, mention_count, 0))
            * least(count_if(first_name IS NULL AND other_initial IS NULL) / 26, 1) ** 2
        ) AS given_name_count
    FROM distinct_names
    GROUP BY surname
),

-- The constant keeps frequencies low in a corpus of few names.
initial_frequencies AS (
    SELECT initial, count(*) / (sum(count(*)) OVER () + 100) AS frequency
    FROM distinct_names
    GROUP BY initial
),

first_name_frequencies AS (
    SELECT first_name, count(*) / (sum(count(*)) OVER () + 1000) AS frequency
    FROM distinct_names
    WHERE first_name IS NOT NULL
    GROUP BY first_name
)

SELECT
    family_name,
    given_name,
    names.block_id,
    names.first_name,
    second_initial,
    second_name,
    has_repeated_block,
    (dominance - ln((given_name_count - 0.75) * initial_frequencies.frequency))::FLOAT
        AS initial_rarity,
    -ln((given_name_count - 0.75) * first_name_frequencies.frequency)::FLOAT AS name_rarity
FROM names
INNER JOIN blocks ON names.block_id = blocks.block_id
INNER JOIN surname_counts ON names.surname = surname_counts.surname
INNER JOIN initial_frequencies ON names.initial = initial_frequencies.initial
LEFT JOIN first_name_frequencies ON names.first_name = first_name_frequencies.first_name
